package dev.ansatz.revenue.campaign;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.revenue.internal.DoubleArrays;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Lays out totals as the table of {@code revenue predict}. */
public final class GroupTable {
    private GroupTable() {}

    /** Returns a column of amounts, rounded to the millionths in which they were counted. */
    public static <E> Column money(String name, List<E> rows, ToDoubleFunction<E> amount) {
        return Column.ofNumbers(name, DoubleArrays.of(rows, row -> Math.rint(amount.applyAsDouble(row) * 1e6) / 1e6));
    }

    /** Returns the column of the probability, or the expected number, of being active at the horizon. */
    public static <E> Column active(List<E> rows, ToDoubleFunction<E> expected) {
        return money("active", rows, expected);
    }

    static Table of(GroupTotal.By by, List<GroupTotal> groups, boolean withCosts) {
        List<Column> columns = new ArrayList<>();
        if (by != GroupTotal.By.WEEK) {
            columns.add(texts("campaign", groups, GroupTotal::campaign).withRole(Role.ID));
        }
        if (by != GroupTotal.By.CAMPAIGN) {
            columns.add(texts("week", groups, GroupTotal::week)
                    .withRole(by == GroupTotal.By.WEEK ? Role.ID : Role.IGNORED));
        }
        columns.addAll(List.of(
                Column.ofNumbers(
                        "users",
                        DoubleArrays.of(groups, group -> group.outlook().users())),
                money("prediction", groups, GroupTotal::prediction),
                money("low", groups, group -> group.interval().low()),
                money("high", groups, group -> group.interval().high()),
                money("observed", groups, GroupTotal::observed),
                money("revenue", groups, group -> group.outlook().revenue()),
                money("outlook", groups, group -> group.outlook().value()),
                money("outlook_low", groups, group -> group.outlook().interval().low()),
                money(
                        "outlook_high",
                        groups,
                        group -> group.outlook().interval().high())));
        if (withCosts) {
            columns.addAll(List.of(
                    money("cost", groups, GroupTotal::cost),
                    Column.ofNumbers("return", DoubleArrays.of(groups, GroupTotal::returnOnCost)),
                    texts("verdict", groups, text(verdict -> EnumNames.of(verdict.decision()))),
                    Column.ofNumbers(
                            "payback_day",
                            DoubleArrays.of(
                                    groups,
                                    number(verdict -> verdict.paybackDay() > 0 ? verdict.paybackDay() : Double.NaN)))));
        }
        if (withCosts && by == GroupTotal.By.CAMPAIGN) {
            columns.addAll(ofRecentUsers(groups));
        }
        if (groups.stream().noneMatch(group -> Double.isNaN(group.active()))) {
            columns.add(active(groups, GroupTotal::active));
        }
        return Table.of(columns);
    }

    private static List<Column> ofRecentUsers(List<GroupTotal> groups) {
        return List.of(
                texts(
                        "since",
                        groups,
                        text(verdict -> LocalDate.ofEpochDay(verdict.since()).toString())),
                Column.ofNumbers(
                        "recent_users",
                        DoubleArrays.of(
                                groups, number(verdict -> verdict.outlook().users()))),
                money("recent_cost", groups, number(Verdict::cost)),
                money(
                        "recent_outlook",
                        groups,
                        number(verdict -> verdict.outlook().value())),
                money(
                        "recent_low",
                        groups,
                        number(verdict -> verdict.outlook().interval().low())),
                money(
                        "recent_high",
                        groups,
                        number(verdict -> verdict.outlook().interval().high())));
    }

    private static Column texts(String name, List<GroupTotal> groups, Function<GroupTotal, String> text) {
        return Column.ofText(name, groups.stream().map(text).toList());
    }

    private static Function<GroupTotal, String> text(Function<Verdict, String> part) {
        return group -> Optional.ofNullable(group.verdict()).map(part).orElse("");
    }

    private static ToDoubleFunction<GroupTotal> number(ToDoubleFunction<Verdict> part) {
        return group ->
                Optional.ofNullable(group.verdict()).map(part::applyAsDouble).orElse(Double.NaN);
    }
}
