package dev.ansatz.revenue.distributed;

import dev.ansatz.core.data.Table;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.RevenueModel;
import dev.ansatz.revenue.campaign.CampaignCosts;
import dev.ansatz.revenue.campaign.GroupTotal;
import dev.ansatz.revenue.campaign.UserValue;
import dev.ansatz.revenue.internal.GroupSums;
import dev.ansatz.revenue.internal.ModelsByAge;
import dev.ansatz.revenue.internal.UserForecast;
import dev.ansatz.revenue.internal.Verdicts;
import dev.ansatz.revenue.internal.log.UserHistory;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** The steps from the forecasts for batches of users to the totals of campaigns or weeks. */
public final class DistributedTotals {
    private DistributedTotals() {}

    /** Returns the values of a batch's users, which the caller groups by {@link GroupTotal.By#key}. */
    public static List<UserValue> values(Forecast batch) {
        return ((UserForecast) batch).values();
    }

    /** Sums all members of one group, given in any order. */
    public static GroupTotal total(
            RevenueModel model, GroupTotal.By by, List<UserValue> members, boolean withOutlookInterval) {
        List<UserValue> sorted = members.stream()
                .sorted(Comparator.comparing(UserValue::user, UserHistory.ID_ORDER))
                .toList();
        return GroupSums.of(((ModelsByAge) model).errors(), by, sorted, withOutlookInterval);
    }

    /** Returns the table of {@link Forecast#byCampaign()} or {@link Forecast#byWeek}. */
    public static Table table(GroupTotal.By by, List<GroupTotal> groups) {
        return GroupSums.table(by, groups);
    }

    /**
     * Returns the table of {@link Forecast#byCampaign(java.util.Map)}. The totals must have their outlook intervals.
     */
    public static Table verdicts(List<GroupTotal> campaigns, CampaignCosts costs, Consumer<String> notices) {
        return Verdicts.of(campaigns, costs, notices);
    }
}
