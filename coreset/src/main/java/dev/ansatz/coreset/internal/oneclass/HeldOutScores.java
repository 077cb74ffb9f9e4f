package dev.ansatz.coreset.internal.oneclass;

import java.util.Arrays;

/**
 * The scores ln(ρ/g) of rows under fits that did not see them. A new row from the same source is as likely to take any
 * rank among them as any other, so it lies above the k-th highest of m with probability k/(m + 1).
 *
 * <p>Vovk, Gammerman and Shafer (2005), <cite>Algorithmic learning in a random world</cite>.
 */
final class HeldOutScores {
    /** A wild row is this many times as far from the others as nine rows in ten are, and as the data is wide. */
    private static final double WILD = 5;

    private final double[] sorted;
    private final int tame;

    /** Takes the median distance between rows, in widths of the Gaussians. */
    HeldOutScores(double[] scores, double spread) {
        this.sorted = Arrays.stream(scores).sorted().toArray();
        // Far from the rows, a score is half the squared distance in widths.
        double usual = sorted.length == 0 ? 0 : sorted[(sorted.length - 1) * 9 / 10];
        double fence = WILD * WILD * Math.max(usual, spread * spread / 2);
        this.tame = (int) Arrays.stream(sorted).filter(score -> score <= fence).count();
    }

    /**
     * Returns the lowest threshold with at most this false-alarm rate, or the highest score if the rows are too few for
     * that. A wild row never sets it, since nothing nearer could then be flagged.
     */
    double thresholdFor(double rate) {
        if (tame == 0) {
            return Double.NEGATIVE_INFINITY;
        }
        int index = indexAmong(sorted.length, rate);
        return sorted[index < tame ? index : indexAmong(tame, rate)];
    }

    /** Returns the share of new rows to expect above a threshold. */
    double rateAbove(double threshold) {
        return (Arrays.stream(sorted).filter(score -> score > threshold).count() + 1.0) / (sorted.length + 1);
    }

    private static int indexAmong(int count, double rate) {
        return count - Math.max(1, (int) (rate * (count + 1)));
    }
}
