package dev.ansatz.revenue.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.campaign.CampaignCosts;
import dev.ansatz.revenue.campaign.GroupTotal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares each campaign's cost with the interval of its outlook, and says keep, stop or wait. */
public final class Verdicts {
    /** No campaign is stopped while more than this share of its users are too young for any model. */
    private static final double MAX_TOO_YOUNG = 0.1;

    private Verdicts() {}

    /** Returns the campaigns' totals with cost, return and verdict, the best first. */
    public static Table of(List<GroupTotal> campaigns, CampaignCosts costs, Consumer<String> notices) {
        Table plain = GroupSums.table(GroupTotal.By.CAMPAIGN, campaigns);
        double[] users = plain.column("users").numbers();
        double[] cost = costs.totalsOf(plain.column("campaign").texts(), users, notices);
        double[] value = plain.column("outlook").numbers();
        double[] returns = DoubleArrays.of(cost.length, row -> cost[row] > 0 ? value[row] / cost[row] : Double.NaN);
        List<String> verdicts = IntStream.range(0, cost.length)
                .mapToObj(row -> Double.isNaN(cost[row]) ? "" : verdict(cost[row], campaigns.get(row)))
                .toList();
        List<Column> columns = new ArrayList<>(plain.columns());
        columns.addAll(List.of(
                Column.ofNumbers("cost", cost),
                Column.ofNumbers("return", returns),
                Column.ofText("verdict", verdicts)));
        Comparator<Integer> best = Comparator.<Integer>comparingDouble(
                        row -> Double.isNaN(returns[row]) ? 1 : -returns[row])
                .thenComparingDouble(row -> -value[row] / users[row]);
        Stream<Integer> order = IntStream.range(0, cost.length).boxed().sorted(best);
        return Table.of(columns).selectRows(order.mapToInt(row -> row).toArray());
    }

    private static String verdict(double cost, GroupTotal campaign) {
        Forecast.Interval outlook = Objects.requireNonNull(campaign.outlookInterval());
        if (outlook.low() > cost) {
            return "keep";
        }
        return outlook.high() < cost && campaign.underrated() <= MAX_TOO_YOUNG ? "stop" : "wait";
    }
}
