package dev.ansatz.coreset.internal.oneclass;

import java.util.Arrays;

/**
 * Calibrates a threshold by conformal prediction, from the scores ln(ρ/g) of rows under fits that did not see them. A
 * new row from the same source is equally likely to take any rank among them, so it lies above the k-th highest of m
 * with probability k/(m + 1).
 *
 * <p>Vovk, Gammerman and Shafer (2005), <cite>Algorithmic learning in a random world</cite>.
 */
final class HeldOutScores {
    /**
     * A held-out row is extreme if its distance from the others exceeds this multiple of both the 90th percentile of
     * such distances and the median distance between rows.
     */
    private static final double EXTREME_FACTOR = 5;

    private final double[] sorted;
    private final int ordinaryCount;

    /** Sorts the scores. The second argument is the median distance between rows, in kernel widths. */
    HeldOutScores(double[] scores, double medianDistance) {
        this.sorted = Arrays.stream(scores).sorted().toArray();
        // Far from the rows, a score is half the squared distance in widths.
        double percentile90 = sorted.length == 0 ? 0 : sorted[(sorted.length - 1) * 9 / 10];
        double fence = EXTREME_FACTOR * EXTREME_FACTOR * Math.max(percentile90, medianDistance * medianDistance / 2);
        this.ordinaryCount =
                (int) Arrays.stream(sorted).filter(score -> score <= fence).count();
    }

    /**
     * Returns the lowest threshold with at most this false-alarm rate, or the highest score if the rows are too few for
     * that. An extreme row never sets it, since nothing nearer could then be flagged.
     */
    double thresholdFor(double rate) {
        if (ordinaryCount == 0) {
            return Double.NEGATIVE_INFINITY;
        }
        int index = indexAmong(sorted.length, rate);
        return sorted[index < ordinaryCount ? index : indexAmong(ordinaryCount, rate)];
    }

    /** Returns the share of new rows to expect above a threshold. */
    double rateAbove(double threshold) {
        return (Arrays.stream(sorted).filter(score -> score > threshold).count() + 1.0) / (sorted.length + 1);
    }

    private static int indexAmong(int count, double rate) {
        return count - Math.max(1, (int) (rate * (count + 1)));
    }
}
