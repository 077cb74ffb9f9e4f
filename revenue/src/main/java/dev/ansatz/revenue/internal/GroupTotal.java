package dev.ansatz.revenue.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.Seeds;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * The sums over a campaign or a week.
 *
 * @param name what the group is called
 * @param users how many it has
 * @param prediction their predicted lifetime value
 * @param interval its 90 % interval
 * @param observed their spending in the days that the models saw
 * @param revenue their spending so far
 * @param outlook that, plus what is still expected
 * @param outlookInterval its 90 % interval, if that was asked for
 * @param underrated the share who are younger than the youngest model
 */
public record GroupTotal(
        String name,
        int users,
        double prediction,
        Range interval,
        double observed,
        double revenue,
        double outlook,
        @Nullable Range outlookInterval,
        double underrated)
        implements Serializable {
    /** The ends of an interval. */
    public record Range(double low, double high) implements Serializable {}

    /** What users can be grouped by. */
    public enum By {
        /** Names that differ only in case or spacing are one campaign, under the first of them. */
        CAMPAIGN,
        /** The week of the first day. */
        WEEK;

        /** Returns what the members of a group have in common. */
        public String key(UserValue user) {
            return Names.fold(spelling(user));
        }

        private String spelling(UserValue user) {
            return this == CAMPAIGN ? user.campaignName() : user.week();
        }
    }

    /** Sums up a group, whose members are in the order of their ids. */
    public static GroupTotal of(AgeModels model, By by, List<UserValue> members, boolean withOutlookInterval) {
        return new GroupTotal(
                members.stream()
                        .map(by::spelling)
                        .min(Comparator.naturalOrder())
                        .orElseThrow(),
                members.size(),
                sum(members, user -> user.early() + user.later()),
                interval(model, members, UserValue::early, UserValue::later),
                sum(members, UserValue::early),
                sum(members, UserValue::revenue),
                sum(members, user -> user.revenue() + user.pending()),
                withOutlookInterval ? interval(model, members, UserValue::revenue, UserValue::pending) : null,
                sum(members, user -> user.underrated() ? 1 : 0) / members.size());
    }

    /** Returns a row for each group. */
    public static Table table(By by, List<GroupTotal> groups) {
        return Table.of(
                Column.ofText(
                                EnumNames.of(by),
                                groups.stream().map(GroupTotal::name).toList())
                        .withRole(Role.ID),
                Column.ofNumbers(
                        "users", groups.stream().mapToDouble(GroupTotal::users).toArray()),
                money("prediction", groups, GroupTotal::prediction),
                money("low", groups, group -> group.interval().low()),
                money("high", groups, group -> group.interval().high()),
                money("observed", groups, GroupTotal::observed),
                money("revenue", groups, GroupTotal::revenue),
                money("outlook", groups, GroupTotal::outlook));
    }

    /** Amounts are counted in millionths, and further digits are noise. */
    static <E> Column money(String name, List<E> rows, ToDoubleFunction<E> amount) {
        return Column.ofNumbers(
                name,
                rows.stream()
                        .mapToDouble(row -> Math.rint(amount.applyAsDouble(row) * 1e6) / 1e6)
                        .toArray());
    }

    /** Draws the errors of the uncertain amounts, and adds the certain ones. */
    static Range interval(
            AgeModels model,
            List<UserValue> members,
            ToDoubleFunction<UserValue> certain,
            ToDoubleFunction<UserValue> uncertain) {
        // The seed comes from the cohort alone, so its interval is the same whichever others are asked for.
        SplittableRandom random = Seeds.stream(0, members.size());
        double[] totals = new double[Errors.draws(members.size())];
        double[] commonNormals =
                DoubleStream.generate(random::nextGaussian).limit(totals.length).toArray();
        for (int index = 0; index < model.models().size(); index++) {
            int wanted = index;
            Errors errors = model.models().get(index).errors();
            List<UserValue> ofAge =
                    members.stream().filter(user -> user.model() == wanted).toList();
            errors.addDraws(
                    ofAge.stream()
                            .map(user -> errors.stratumOf(user.early(), user.later()))
                            .toList(),
                    ofAge.stream().mapToDouble(uncertain).toArray(),
                    commonNormals,
                    totals,
                    random);
        }
        Arrays.sort(totals);
        int outside = (int) Math.round((1 - Errors.LEVEL) / 2 * totals.length);
        double known = sum(members, certain);
        return new Range(known + totals[outside], known + totals[totals.length - 1 - outside]);
    }

    private static double sum(List<UserValue> members, ToDoubleFunction<UserValue> amount) {
        return Ranking.sum(members.stream().mapToDouble(amount).toArray());
    }
}
