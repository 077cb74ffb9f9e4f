package dev.ansatz.revenue.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.campaign.GroupTotal;
import dev.ansatz.revenue.campaign.UserValue;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** Sums the values of users by campaign or week, with Monte Carlo intervals. */
public final class GroupSums {
    private GroupSums() {}

    /** Sums up a group, whose members are in the order of their ids. */
    public static GroupTotal of(
            List<ErrorDistribution> errorsByAge,
            GroupTotal.By by,
            List<UserValue> members,
            boolean withOutlookInterval) {
        return new GroupTotal(
                Collections.min(members.stream().map(by::spelling).toList()),
                members.size(),
                sum(members, UserValue::prediction),
                interval(errorsByAge, members, UserValue::early, UserValue::later),
                sum(members, UserValue::early),
                sum(members, UserValue::revenue),
                sum(members, UserValue::outlook),
                withOutlookInterval ? interval(errorsByAge, members, UserValue::revenue, UserValue::pending) : null,
                sum(members, user -> user.underrated() ? 1 : 0) / members.size());
    }

    /** Returns a row for each group. */
    public static Table table(GroupTotal.By by, List<GroupTotal> groups) {
        List<String> names = groups.stream().map(GroupTotal::name).toList();
        return Table.of(
                Column.ofText(EnumNames.of(by), names).withRole(Role.ID),
                Column.ofNumbers("users", DoubleArrays.of(groups, GroupTotal::users)),
                money("prediction", groups, GroupTotal::prediction),
                money("low", groups, group -> group.interval().low()),
                money("high", groups, group -> group.interval().high()),
                money("observed", groups, GroupTotal::observed),
                money("revenue", groups, GroupTotal::revenue),
                money("outlook", groups, GroupTotal::outlook));
    }

    /** Returns a column of amounts, rounded to the millionths in which they were counted. */
    static <E> Column money(String name, List<E> rows, ToDoubleFunction<E> amount) {
        return Column.ofNumbers(name, DoubleArrays.of(rows, row -> Math.rint(amount.applyAsDouble(row) * 1e6) / 1e6));
    }

    /**
     * Returns the interval of a total by Monte Carlo: the certain amounts, plus the uncertain ones with random errors.
     */
    static Forecast.Interval interval(
            List<ErrorDistribution> errorsByAge,
            List<UserValue> members,
            ToDoubleFunction<UserValue> certain,
            ToDoubleFunction<UserValue> uncertain) {
        // The seed comes from the cohort alone, so its interval is the same whichever others are asked for.
        SplittableRandom random = Seeds.stream(0, members.size());
        double[] totals = new double[ErrorDistribution.draws(members.size())];
        double[] commonNormals =
                DoubleStream.generate(random::nextGaussian).limit(totals.length).toArray();
        for (int index = 0; index < errorsByAge.size(); index++) {
            int wanted = index;
            List<UserValue> ofAge =
                    members.stream().filter(user -> user.model() == wanted).toList();
            errorsByAge.get(index).addDraws(ofAge, DoubleArrays.of(ofAge, uncertain), commonNormals, totals, random);
        }
        Arrays.sort(totals);
        int outside = (int) Math.round((1 - ErrorDistribution.LEVEL) / 2 * totals.length);
        double known = sum(members, certain);
        return new Forecast.Interval(known + totals[outside], known + totals[totals.length - 1 - outside]);
    }

    private static double sum(List<UserValue> members, ToDoubleFunction<UserValue> amount) {
        return DoubleArrays.sum(DoubleArrays.of(members, amount));
    }
}
