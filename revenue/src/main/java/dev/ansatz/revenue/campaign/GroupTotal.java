package dev.ansatz.revenue.campaign;

import dev.ansatz.core.toolkit.Names;
import dev.ansatz.revenue.Forecast;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The totals of a campaign or a week of sign-up.
 *
 * @param name the group's name
 * @param users its number of users
 * @param prediction their predicted lifetime value
 * @param interval the 90 % interval of the prediction
 * @param observed their spending in the days that the models saw
 * @param revenue their spending so far
 * @param outlook the revenue, plus what is still expected
 * @param outlookInterval the 90 % interval of the outlook, if that was asked for
 * @param underrated the share of users who are younger than the youngest model
 */
public record GroupTotal(
        String name,
        int users,
        double prediction,
        Forecast.Interval interval,
        double observed,
        double revenue,
        double outlook,
        Forecast.@Nullable Interval outlookInterval,
        double underrated)
        implements Serializable {

    /** What users can be grouped by. */
    public enum By {
        /** Names that differ only in case or spacing are one campaign, under the first of them. */
        CAMPAIGN,
        /** The week of the first day. */
        WEEK;

        /** Returns the key that all members of a user's group share. */
        public String key(UserValue user) {
            return Names.fold(spelling(user));
        }

        /** Returns the name of a user's group, as that user's rows spell it. */
        public String spelling(UserValue user) {
            return this == CAMPAIGN ? user.campaignName() : user.week();
        }
    }
}
