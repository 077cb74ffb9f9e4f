package dev.ansatz.revenue.campaign;

import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.internal.ModelsByAge;
import dev.ansatz.revenue.internal.outlook.SpendingCurve;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reaches the {@link Verdict} on a campaign. A user can be judged if the costs cover their first day, the log holds it,
 * and they are as old as the youngest model and as the first payments, which a free trial delays.
 */
final class Judge {
    /** The days of sign-up that a campaign's verdict rests on by default. */
    private static final int RECENT_DAYS = 28;

    /** Users are old enough once this share of the usual spending should have come. */
    private static final double MIN_SHARE_SEEN = 0.02;

    /** A campaign that has spent for no longer than this may yet bring its first user. */
    private static final int GRACE_DAYS = 7;

    private final List<UserValue> users;
    private final DailyCosts costs;
    private final SpendingCurve curve;
    private final int youngestAge;
    private final int firstDay;
    private final int lastDay;

    Judge(List<UserValue> members, DailyCosts costs, ModelsByAge model, int firstDay, int lastDay) {
        this.users = members.stream()
                .filter(user -> user.start() >= firstDay && costs.covers(user.start()))
                .toList();
        this.costs = costs;
        this.curve = model.outlook().curve();
        this.firstDay = firstDay;
        this.lastDay = lastDay;
        this.youngestAge = IntStream.rangeClosed(model.ages().get(0), curve.horizon())
                .filter(age -> curve.share(0, age) >= MIN_SHARE_SEEN)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the first day of the campaign's last four weeks of users who can be judged. */
    int usualSince() {
        return users.stream()
                .filter(user -> user.age() >= youngestAge)
                .mapToInt(user -> user.start() - RECENT_DAYS + 1)
                .max()
                .orElse(Integer.MIN_VALUE);
    }

    /** Judges the users and the cost of some days. Money that brought nobody counts against the others. */
    @Nullable
    Verdict between(int since, int to) {
        // Users from before the log cannot be judged, and so neither can their cost.
        int from = Math.max(since, firstDay);
        List<UserValue> inPeriod = users.stream()
                .filter(user -> user.start() >= from && user.start() <= to)
                .toList();
        List<UserValue> oldEnough =
                inPeriod.stream().filter(user -> user.age() >= youngestAge).toList();
        if (!oldEnough.isEmpty()) {
            return of(oldEnough, from, Math.min(to, lastDay - youngestAge + 1), Outlook::interval);
        }
        if (inPeriod.isEmpty() && (!costs.isDated() || costs.between(Integer.MIN_VALUE, lastDay - GRACE_DAYS) > 0)) {
            return of(inPeriod, from, to, Outlook::interval);
        }
        // Users who are too young cannot stop a campaign, and earn it its keep only by what they have paid.
        return of(
                inPeriod,
                from,
                to,
                outlook -> new Forecast.Interval(
                        Math.min(outlook.revenue(), outlook.interval().low()), Double.POSITIVE_INFINITY));
    }

    private @Nullable Verdict of(
            List<UserValue> judged, int from, int to, Function<Outlook, Forecast.Interval> deciding) {
        double cost = costs.between(from, to);
        if (judged.isEmpty() && !(cost > 0)) {
            return null;
        }
        Outlook outlook = Outlook.of(judged);
        Forecast.Interval interval = deciding.apply(outlook);
        IntSummaryStatistics days = IntStream.concat(
                        judged.stream().mapToInt(UserValue::start),
                        costs.days().subSet(from, true, to, true).stream().mapToInt(day -> day))
                .summaryStatistics();
        return new Verdict(
                Verdict.Decision.of(interval, cost),
                days.getMin(),
                days.getMax(),
                outlook,
                cost,
                Payback.day(Payback.curve(judged, curve), cost),
                interval.high() == Double.POSITIVE_INFINITY);
    }
}
