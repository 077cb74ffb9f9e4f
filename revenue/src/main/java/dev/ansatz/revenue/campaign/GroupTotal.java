package dev.ansatz.revenue.campaign;

import dev.ansatz.revenue.Forecast;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The totals of a campaign, a week of sign-up, or one week of a campaign.
 *
 * @param campaign the campaign's name, or "" for a week of all
 * @param week the week's Monday, or "" for all weeks
 * @param prediction the predicted lifetime value
 * @param interval the 90 % interval of the prediction
 * @param observed the spending in the days that the models saw
 * @param active the expected number of users who are active at the horizon, or NaN if the model does not predict that
 * @param outlook the revenue so far and to come
 * @param cost what the group has cost, or NaN if that is not known
 * @param returnOnCost the outlook of the users that the costs cover, over the cost; or NaN
 * @param verdict the decision, if there is a cost to set against users
 */
public record GroupTotal(
        String campaign,
        String week,
        double prediction,
        Forecast.Interval interval,
        double observed,
        double active,
        Outlook outlook,
        double cost,
        double returnOnCost,
        @Nullable Verdict verdict)
        implements Serializable {

    /** What users can be grouped by. */
    public enum By {
        /** Names that differ only in case or spacing are one campaign, under the first of them. */
        CAMPAIGN,
        /** The week of the first day. */
        WEEK,
        /** Both. */
        CAMPAIGN_AND_WEEK
    }

    /** Returns the return of the users that the verdict rests on, or NaN. */
    public double judgedReturn() {
        return verdict == null ? Double.NaN : verdict.returnOnCost();
    }
}
