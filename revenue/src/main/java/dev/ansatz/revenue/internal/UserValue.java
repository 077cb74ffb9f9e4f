package dev.ansatz.revenue.internal;

import java.io.Serializable;
import java.time.DayOfWeek;
import java.time.LocalDate;

/**
 * What is known and predicted of one user: all that the totals of campaigns and weeks need.
 *
 * @param user the id
 * @param campaign as the log spells it, or ""
 * @param start the first day, counted from 1970
 * @param model the index of the age's model that was used
 * @param early the spending in the days that the model saw
 * @param later the predicted spending after them
 * @param revenue all payments less all refunds so far
 * @param pending what is still expected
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
        double pending,
        boolean underrated)
        implements Serializable {
    /** Returns the campaign's name, or what stands for none. */
    public String campaignName() {
        return campaign.isEmpty() ? "(none)" : campaign;
    }

    /** Returns the Monday of the first week. */
    public String week() {
        return LocalDate.ofEpochDay(start).with(DayOfWeek.MONDAY).toString();
    }
}
