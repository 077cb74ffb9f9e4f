package dev.ansatz.revenue.campaign;

import dev.ansatz.revenue.internal.ModelsByAge;
import dev.ansatz.revenue.internal.outlook.SpendingCurve;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reaches the {@link Verdict} on a campaign. A user can be judged if the costs cover their first day, the log holds it,
 * and they are as old as the youngest model.
 */
final class Judge {
    /** The days of sign-up that a campaign's verdict rests on by default. */
    private static final int RECENT_DAYS = 28;

    private final List<UserValue> users;
    private final DailyCosts costs;
    private final SpendingCurve curve;
    private final int lastJudgedDay;

    Judge(List<UserValue> members, DailyCosts costs, ModelsByAge model, int firstDay, int lastDay) {
        this.users = members.stream()
                .filter(user -> user.start() >= firstDay && costs.covers(user.start()))
                .toList();
        this.costs = costs;
        this.curve = model.outlook().curve();
        this.lastJudgedDay = lastDay - model.ages().get(0) + 1;
    }

    /** Returns the first day of the campaign's last four weeks of users who can be judged. */
    int usualSince() {
        return users.stream()
                .filter(user -> !user.underrated())
                .mapToInt(user -> user.start() - RECENT_DAYS + 1)
                .max()
                .orElse(Integer.MIN_VALUE);
    }

    /** Judges the users and the cost of some days. Money that brought nobody counts against the others. */
    @Nullable
    Verdict between(int from, int to) {
        List<UserValue> inPeriod = users.stream()
                .filter(user -> user.start() >= from && user.start() <= to)
                .toList();
        List<UserValue> oldEnough =
                inPeriod.stream().filter(user -> !user.underrated()).toList();
        if (!oldEnough.isEmpty()) {
            return of(oldEnough, from, Math.min(to, lastJudgedDay), true);
        }
        // Users who are too young are underrated, so they can earn a campaign its keep but cannot stop it.
        return of(inPeriod, from, to, inPeriod.isEmpty());
    }

    private @Nullable Verdict of(List<UserValue> judged, int from, int to, boolean mayStop) {
        double cost = costs.between(from, to);
        if (judged.isEmpty() && !(cost > 0)) {
            return null;
        }
        Outlook outlook = Outlook.of(judged);
        Verdict.Decision decision = outlook.interval().low() > cost
                ? Verdict.Decision.KEEP
                : mayStop && outlook.interval().high() < cost ? Verdict.Decision.STOP : Verdict.Decision.WAIT;
        IntSummaryStatistics days = IntStream.concat(
                        judged.stream().mapToInt(UserValue::start),
                        costs.days().subSet(from, true, to, true).stream().mapToInt(day -> day))
                .summaryStatistics();
        return new Verdict(
                decision, days.getMin(), days.getMax(), outlook, cost, Payback.day(Payback.curve(judged, curve), cost));
    }
}
