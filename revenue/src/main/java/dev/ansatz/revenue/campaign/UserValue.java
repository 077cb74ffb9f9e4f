package dev.ansatz.revenue.campaign;

import java.io.Serializable;
import java.time.DayOfWeek;
import java.time.LocalDate;

/**
 * The known and predicted spending of one user, from which the totals of campaigns and weeks are summed.
 *
 * @param user the id
 * @param campaign as the log spells it, or ""
 * @param start the first day, counted from 1970
 * @param model the index of the age's model that was used
 * @param early the spending in the days that the model saw
 * @param later the predicted spending after them
 * @param revenue all payments less all refunds so far
 * @param paidSince the spending since the days that the model saw
 * @param expectedSince the part of the prediction that usually has been paid by now
 * @param underrated whether the user is younger than the youngest model
 */
public record UserValue(
        String user,
        String campaign,
        int start,
        int model,
        double early,
        double later,
        double revenue,
        double paidSince,
        double expectedSince,
        boolean underrated)
        implements Serializable {
    /** Returns the predicted lifetime value. */
    public double prediction() {
        return early + later;
    }

    /** Returns what is still expected. */
    public double pending() {
        return later - expectedSince;
    }

    /** Returns the revenue so far, plus what is still expected. */
    public double outlook() {
        return revenue + pending();
    }

    /** Returns the campaign's name, or "(none)". */
    public String campaignName() {
        return campaign.isEmpty() ? "(none)" : campaign;
    }

    /** Returns the Monday of the first week. */
    public String week() {
        return LocalDate.ofEpochDay(start).with(DayOfWeek.MONDAY).toString();
    }
}
