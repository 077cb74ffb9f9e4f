package dev.ansatz.revenue.campaign;

import dev.ansatz.core.toolkit.Names;
import dev.ansatz.revenue.internal.log.UserHistory;
import dev.ansatz.revenue.internal.outlook.Pending;
import java.io.Serializable;
import java.time.DayOfWeek;
import java.time.LocalDate;

/**
 * The known and predicted spending of one user, from which the totals of campaigns and weeks are summed.
 *
 * @param history the user's days
 * @param age how many whole days of them the log holds
 * @param model the index of the age's model that was used
 * @param early the spending in the days that the model saw
 * @param later the predicted spending after them
 * @param active the probability of being active at the horizon, or NaN if the model does not predict that
 * @param pending what is still expected, given all that has been paid since
 * @param underrated whether the user is younger than the youngest model
 */
public record UserValue(
        UserHistory history,
        int age,
        int model,
        double early,
        double later,
        double active,
        Pending pending,
        boolean underrated)
        implements Serializable {

    /** Returns the key of a user's campaign. Names that differ only in case or spacing are one campaign. */
    public static String campaignKey(UserHistory history) {
        return Names.fold(nameOf(history));
    }

    /** Returns the Monday of a day's week. */
    public static int mondayOf(int day) {
        return (int) LocalDate.ofEpochDay(day).with(DayOfWeek.MONDAY).toEpochDay();
    }

    /** Returns the id. */
    public String user() {
        return history.user();
    }

    /** Returns the first day, counted from 1970. */
    public int start() {
        return history.start();
    }

    /** Returns the predicted lifetime value. */
    public double prediction() {
        return early + later;
    }

    /** Returns all payments less all refunds so far, within the horizon. */
    public double revenue() {
        return history.spent(0, Integer.MAX_VALUE);
    }

    /** Returns the revenue so far, plus what is still expected. */
    public double outlook() {
        return revenue() + pending.net();
    }

    /** Returns the campaign's name as the user's rows spell it, or "(none)". */
    public String campaignName() {
        return nameOf(history);
    }

    static String nameOf(UserHistory history) {
        return history.campaign().isEmpty() ? "(none)" : history.campaign();
    }
}
