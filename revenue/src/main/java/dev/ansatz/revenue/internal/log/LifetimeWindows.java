package dev.ansatz.revenue.internal.log;

import java.io.Serializable;

/**
 * The periods of a user's life that matter, counted from their first day.
 *
 * @param observed the observation window: the days that features may see
 * @param horizon the days whose spending is the lifetime value
 * @param fromPayment whether the first day is that of the first payment, and not of the first event
 */
public record LifetimeWindows(int observed, int horizon, boolean fromPayment) implements Serializable {
    /** The longest horizon: a hundred years. */
    public static final int LONGEST = 36_525;

    /** Checks that there is something to observe and something to predict. */
    public LifetimeWindows {
        if (observed < 1 || horizon <= observed || horizon > LONGEST) {
            throw new IllegalArgumentException(
                    "the observation window (" + observed + "d) must be at least a day, and shorter than the horizon ("
                            + horizon + "d), which is at most 100 years");
        }
    }
}
