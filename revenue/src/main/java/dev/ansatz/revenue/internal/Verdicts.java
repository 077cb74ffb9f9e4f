package dev.ansatz.revenue.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Sets each campaign's cost beside its outlook, and says what to do with it. */
public final class Verdicts {
    /** No campaign is stopped while more than this share of its users are too young for any model. */
    private static final double FEW = 0.1;

    private Verdicts() {}

    /** Returns the campaigns' totals with cost, return and verdict, the best first. */
    public static Table of(List<GroupTotal> campaigns, Costs costs, Consumer<String> notices) {
        Table plain = GroupTotal.table(GroupTotal.By.CAMPAIGN, campaigns);
        double[] users = plain.column("users").numbers();
        double[] cost = costs.of(plain.column("campaign").texts(), users, notices);
        double[] value = plain.column("outlook").numbers();
        double[] returns = IntStream.range(0, cost.length)
                .mapToDouble(row -> cost[row] > 0 ? value[row] / cost[row] : Double.NaN)
                .toArray();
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
        return Table.of(columns)
                .selectRows(IntStream.range(0, cost.length)
                        .boxed()
                        .sorted(best)
                        .mapToInt(row -> row)
                        .toArray());
    }

    private static String verdict(double cost, GroupTotal campaign) {
        GroupTotal.Range outlook = Objects.requireNonNull(campaign.outlookInterval());
        if (outlook.low() > cost) {
            return "keep";
        }
        return outlook.high() < cost && campaign.underrated() <= FEW ? "stop" : "wait";
    }
}
