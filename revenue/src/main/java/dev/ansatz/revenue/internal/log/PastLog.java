package dev.ansatz.revenue.internal.log;

import java.util.List;
import java.util.function.IntUnaryOperator;

/** Cuts a log back to what was known on an earlier day. */
public final class PastLog {
    private PastLog() {}

    /** Returns the users who were known on a day, without their later days, for a horizon that may be shorter. */
    public static UserProfiles of(UserProfiles log, int lastDay, int horizon) {
        LogOptions options = log.options().with(LogOptions.HORIZON, horizon);
        List<UserHistory> users = log.histories().stream()
                .filter(user -> user.wasKnownBy(lastDay))
                .map(user -> until(user, lastDay - user.start() + 1, options.windows()))
                .toList();
        return new UserProfiles(users, log.channels(), options, options.windows(), log.firstDay(), lastDay, List.of());
    }

    private static UserHistory until(UserHistory user, int age, LifetimeWindows windows) {
        UserHistory copy = new UserHistory(user.user(), windows.observed(), windows.horizon());
        int start = user.start();
        copy.startBy(start);
        copy.noteEvent(start);
        copy.offerCampaign(start, user.campaign());
        copy.addFeaturesOf(user, (long) start + Math.min(age, windows.observed()), IntUnaryOperator.identity());
        user.forEachCell(
                age,
                (day, channel, sum) -> copy.addActivity(start + day, channel, Math.rint(sum * UserHistory.MILLION)));
        user.forEachDay(
                Math.min(age, windows.horizon()),
                (day, sum) -> copy.addSpending(start + day, Math.rint(sum * UserHistory.MILLION)));
        return copy;
    }
}
