package dev.ansatz.revenue.internal.outlook;

import java.io.Serializable;

/**
 * What back-tests have shown about the errors of outlooks, beyond what the model accounts for.
 *
 * @param perDay the relative variance that a cohort's spending gains for each day ahead
 * @param scatter the factor on the variance that is each user's own
 */
public record Drift(double perDay, double scatter) implements Serializable {
    static final Drift NONE = new Drift(0, 1);
}
