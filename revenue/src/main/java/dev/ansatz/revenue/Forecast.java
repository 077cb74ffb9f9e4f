package dev.ansatz.revenue;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Table;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/**
 * The predicted lifetime values of a log's users. Only Ansatz implements this interface, and it may gain methods.
 *
 * <p>Its tables share these columns: {@code prediction}, from the user's first days alone, with its 90 % interval from
 * {@code low} to {@code high}; {@code observed}, the spending in those days; {@code revenue}, all spending so far; and
 * {@code outlook}, which is that revenue plus what is still expected, given what the user, their cohort and their
 * campaign have paid since. A group's outlook has a 90 % interval from {@code outlook_low} to {@code outlook_high}.
 */
public interface Forecast {
    /**
     * A 90 % prediction interval. That of a group allows for as much drift as the training log has shown.
     *
     * @param low the 5 % quantile
     * @param high the 95 % quantile
     */
    record Interval(double low, double high) implements Serializable {
        /** The share of cases that an interval should cover. */
        public static final double LEVEL = 0.9;
    }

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

    /** Like {@link #byCampaign(Costs)}, with each campaign's total cost. */
    default Table byCampaign(Map<String, Double> costs) {
        return byCampaign(Costs.ofTotals(costs));
    }

    /**
     * Like {@link #byCampaign()}, the best first, with each one's cost, {@code return}, {@code verdict} and
     * {@code payback_day}. The last two rest on the campaign's last four weeks of users who can be judged, whose
     * figures are in {@code since} and the columns that begin with {@code recent_}. A cost whose campaign the log
     * lacks, perhaps by a misspelling, gets a row with no users and "stop".
     *
     * @throws DataException if the costs are in another currency than the log, and its reader was given no rates
     */
    Table byCampaign(Costs costs);

    /** Like {@link #byCampaign(Costs)}, with verdicts on the users who have come since a day. */
    Table byCampaign(Costs costs, LocalDate since);

    /** Returns the totals of each {@code week} of sign-up, named by its Monday, with its {@code users}. */
    Table byWeek();

    /** Returns the totals of each campaign in each week, with a verdict on those that have costs. */
    Table byCampaignAndWeek(Costs costs);

    /** Returns warnings, above all that recent users have drifted from the training ones. */
    List<String> notices();
}
