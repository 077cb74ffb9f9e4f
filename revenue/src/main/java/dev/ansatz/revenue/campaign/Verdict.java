package dev.ansatz.revenue.campaign;

import dev.ansatz.revenue.Forecast;
import java.io.Serializable;

/**
 * Whether more money should go to a campaign.
 *
 * @param decision the answer
 * @param since the first day of the users that it rests on, counted from 1970
 * @param until the last day of those users, or of their cost
 * @param outlook what they will have paid
 * @param cost what they cost
 * @param paybackDay the day of their life by which they have earned that back, or 0 if not within the horizon
 * @param tooYoung whether no user is old enough to be judged
 */
public record Verdict(
        Decision decision, int since, int until, Outlook outlook, double cost, int paybackDay, boolean tooYoung)
        implements Serializable {

    /** The answers. */
    public enum Decision {
        /** The outlook's whole interval lies above the cost. */
        KEEP,
        /** It lies below. */
        STOP,
        /** It spans the cost, or the users are too young to be judged. */
        WAIT;

        /** Sets the interval of an outlook against a cost. */
        public static Decision of(Forecast.Interval interval, double cost) {
            return interval.low() > cost ? KEEP : interval.high() < cost ? STOP : WAIT;
        }
    }

    /** Returns the outlook over the cost, or NaN if there was none. */
    public double returnOnCost() {
        return cost > 0 ? outlook.value() / cost : Double.NaN;
    }
}
