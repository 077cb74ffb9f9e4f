package dev.ansatz.reservoir.internal;

/**
 * Widens a control limit that keeps raising mild alarms. A normal stretch rarely holds a stream's true
 * extremes, so a limit that has twice been passed by a little, and regained, moves out to cover that. A large excursion
 * always raises an alarm, and so does one that lasts, for as long as it does.
 */
final class AdaptiveLimit {
    /** An excursion is mild if it stays below this score. */
    private static final double MILD = 1.5;

    private static final int REPEATS = 2;
    private static final double MARGIN = 1.1;

    /** An excursion is over after this many steps within the limit. */
    private static final int CALM_STEPS = 10;

    private final int memory;
    private double factor = 1;
    private int mildExcursions;
    private double largestMild;

    /** The largest score of the excursion under way, or 0. */
    private double peak;

    private long sinceAlarm;
    private long sinceBeyondOriginal;

    /** Starts at the original limit, and returns to it whenever that has held for {@code memory} steps. */
    AdaptiveLimit(int memory) {
        this.memory = memory;
    }

    /** Takes the next score against the original limit, and returns that against the present one. */
    double apply(double score) {
        sinceBeyondOriginal = score > 1 ? 0 : sinceBeyondOriginal + 1;
        if (sinceBeyondOriginal > memory) {
            factor = 1;
            mildExcursions = 0;
            largestMild = 0;
        }
        if (score > factor) {
            peak = Math.max(peak, score);
            sinceAlarm = 0;
        } else if (peak > 0 && ++sinceAlarm >= CALM_STEPS) {
            if (peak < MILD) {
                largestMild = Math.max(largestMild, peak);
                mildExcursions++;
                factor = mildExcursions < REPEATS ? 1 : Math.min(MILD, MARGIN * largestMild);
            }
            peak = 0;
        }
        return score / factor;
    }
}
