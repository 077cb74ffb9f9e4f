package dev.ansatz.revenue.internal;

import dev.ansatz.revenue.internal.log.UserHistory;
import dev.ansatz.revenue.internal.log.UserProfiles;

/**
 * The analyst's forecast, which is the back-test's baseline: revenue so far, plus for each later age the mean spending
 * of the users who had that age in the last four weeks.
 */
public final class CohortCurve {
    private static final int RECENT_DAYS = 28;

    private final UserProfiles log;

    /** The expected spending from each age to the horizon. */
    private final double[] remaining;

    /** Averages over a log's users. */
    public CohortCurve(UserProfiles log) {
        int horizon = log.windows().horizon();
        double[] spent = new double[horizon];
        int[] users = new int[horizon];
        for (UserHistory user : log.histories()) {
            int now = log.ageOf(user);
            user.forEachDay(now, (age, amount) -> spent[age] += age >= now - RECENT_DAYS ? amount : 0);
            for (int age = Math.max(0, now - RECENT_DAYS); age < Math.min(now, horizon); age++) {
                users[age]++;
            }
        }
        this.log = log;
        this.remaining = new double[horizon + 1];
        for (int age = horizon - 1; age >= 0; age--) {
            remaining[age] = remaining[age + 1] + spent[age] / Math.max(1, users[age]);
        }
    }

    /** Returns what a user will have paid by the horizon. */
    public double outlook(UserHistory user) {
        return user.spent(0, remaining.length - 1) + remaining[Math.min(log.ageOf(user), remaining.length - 1)];
    }
}
