package dev.ansatz.revenue;

import dev.ansatz.core.data.Table;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * The predicted lifetime values of a log's users. Only Ansatz implements this interface, and it may gain methods.
 *
 * <p>Its tables share these columns: {@code prediction}, from the user's first days alone, with its 90 % interval from
 * {@code low} to {@code high}; {@code observed}, the spending in those days; {@code revenue}, all spending so far; and
 * {@code outlook}, which is that revenue plus the part of the prediction that usually is still to come.
 */
public interface Forecast {
    /**
     * A 90 % prediction interval. It does not allow for users having changed since training.
     *
     * @param low the 5 % quantile
     * @param high the 95 % quantile
     */
    record Interval(double low, double high) implements Serializable {}

    /** Returns each user's prediction, in the order of the profiles. */
    double[] lifetimeValues();

    /** Returns the interval for the total of some users, given by index. It is far narrower than the sum of theirs. */
    Interval interval(int... users);

    /**
     * Returns a row for each {@code user}, with their {@code age} in days, the age of the {@code model} that scored
     * them, their {@code start} date and their {@code campaign}.
     */
    Table byUser();

    /** Returns the totals of each {@code campaign}, with its {@code users}. */
    Table byCampaign();

    /**
     * Like {@link #byCampaign()}, the best first, with each one's total cost, its {@code return} and a {@code
     * verdict}.
     */
    Table byCampaign(Map<String, Double> costs);

    /** Returns the totals of each {@code week} of sign-up, named by its Monday, with its {@code users}. */
    Table byWeek();

    /** Returns warnings, above all that recent users have drifted from the training ones. */
    List<String> notices();
}
