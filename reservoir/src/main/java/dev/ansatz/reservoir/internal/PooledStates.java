package dev.ansatz.reservoir.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;

/**
 * Pools the states that one series causes in a reservoir into features. They come in groups with one for each unit:
 *
 * <ul>
 *   <li>for each of {@link #THRESHOLDS} thresholds, the share of all steps at which the unit exceeds it;
 *   <li>for each quarter of the series, that share for the first threshold;
 *   <li>the unit's peak, which is its largest state.
 * </ul>
 *
 * <p>The shares are the "proportion of positive values" of Dempster, Schmidt and Webb (2021), <cite>MiniRocket: a very
 * fast (almost) deterministic transform for time series classification</cite>.
 */
final class PooledStates {
    static final int THRESHOLDS = 4;
    static final int QUARTERS = 4;
    static final int GROUPS = THRESHOLDS + QUARTERS + 1;

    /** The equal parts of a series that are counted apart, so that each can be given its part in a feature. */
    static final int PARTS = 8;

    private static final int PARTS_A_QUARTER = PARTS / QUARTERS;

    private final double[] thresholds;
    private final int units;
    private final int length;

    /** For each part, how often each unit exceeded each threshold. */
    private final long[][] counts;

    private final int[] steps = new int[PARTS];
    private final double[] peaks;
    private final int[] peakParts;

    /** Receives one part's term of a feature. */
    interface Terms {
        /**
         * Takes a term. A feature is the sum over the parts of weight times value, and its weights add up to 1.
         *
         * @param value the feature as it would be for this part alone
         */
        void accept(int feature, int part, double weight, double value);
    }

    /**
     * Starts on a series.
     *
     * @param thresholds a row for each threshold, and a column for each unit
     * @param length the number of states to come
     */
    PooledStates(Matrix thresholds, int length) {
        this.thresholds = thresholds.view().values();
        this.units = thresholds.columns();
        this.length = length;
        this.counts = new long[PARTS][THRESHOLDS * units];
        this.peaks = new double[units];
        this.peakParts = new int[units];
        Arrays.fill(peaks, Double.NEGATIVE_INFINITY);
    }

    /** Returns the part in which the middle of a step lies. */
    static int partOf(int step, int length) {
        return (int) ((step + 0.5) * PARTS / length);
    }

    /** Adds the state at a step, which is a row of a block. */
    void add(int step, Block states, int row) {
        int part = partOf(step, length);
        double[] values = states.values();
        int start = states.start(row);
        long[] own = counts[part];
        for (int first = 0; first < thresholds.length; first += units) {
            for (int unit = 0; unit < units; unit++) {
                // The sign bit counts without a branch, which would be mispredicted half of the time.
                own[first + unit] += Double.doubleToRawLongBits(thresholds[first + unit] - values[start + unit]) >>> 63;
            }
        }
        for (int unit = 0; unit < units; unit++) {
            if (values[start + unit] > peaks[unit]) {
                peaks[unit] = values[start + unit];
                peakParts[unit] = part;
            }
        }
        steps[part]++;
    }

    /** Writes the features into an array, from an offset on. */
    void write(double[] features, int offset) {
        for (int part = 0; part < PARTS; part++) {
            int quarter = offset + (THRESHOLDS + part / PARTS_A_QUARTER) * units;
            double ofAll = 1.0 / length;
            double ofQuarter = 1.0 / Math.max(1, stepsInQuarterOf(part));
            for (int feature = 0; feature < thresholds.length; feature++) {
                features[offset + feature] += ofAll * counts[part][feature];
            }
            for (int unit = 0; unit < units; unit++) {
                features[quarter + unit] += ofQuarter * counts[part][unit];
            }
        }
        System.arraycopy(peaks, 0, features, offset + (GROUPS - 1) * units, units);
    }

    /** Splits the features among the parts, and numbers them from an offset on. A peak belongs to where it occurs. */
    void split(Terms terms, int offset) {
        for (int part = 0; part < PARTS; part++) {
            int quarter = offset + (THRESHOLDS + part / PARTS_A_QUARTER) * units;
            for (int feature = 0; feature < thresholds.length && steps[part] > 0; feature++) {
                double share = (double) counts[part][feature] / steps[part];
                terms.accept(offset + feature, part, (double) steps[part] / length, share);
                if (feature < units) {
                    terms.accept(quarter + feature, part, (double) steps[part] / stepsInQuarterOf(part), share);
                }
            }
        }
        for (int unit = 0; unit < units; unit++) {
            terms.accept(offset + (GROUPS - 1) * units + unit, peakParts[unit], 1, peaks[unit]);
        }
    }

    private int stepsInQuarterOf(int part) {
        int first = part - part % PARTS_A_QUARTER;
        return steps[first] + steps[first + 1];
    }
}
