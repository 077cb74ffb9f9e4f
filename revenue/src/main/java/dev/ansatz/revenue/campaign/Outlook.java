package dev.ansatz.revenue.campaign;

import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.outlook.Pending;
import java.io.Serializable;
import java.util.List;

/**
 * What some users have paid, and will have paid by the horizon.
 *
 * @param users their number
 * @param payers how many of them have paid
 * @param revenue their spending so far
 * @param value the revenue, plus what is still expected
 * @param interval the 90 % interval of that value
 */
public record Outlook(int users, int payers, double revenue, double value, Forecast.Interval interval)
        implements Serializable {
    /** Sums up users. */
    public static Outlook of(List<UserValue> members) {
        double revenue = DoubleArrays.sum(DoubleArrays.of(members, UserValue::revenue));
        List<Pending> pending = members.stream().map(UserValue::pending).toList();
        return new Outlook(
                members.size(),
                (int) members.stream().filter(user -> user.revenue() > 0).count(),
                revenue,
                revenue + Pending.total(pending),
                Pending.interval(revenue, pending));
    }
}
