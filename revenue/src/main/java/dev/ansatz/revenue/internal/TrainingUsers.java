package dev.ansatz.revenue.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.internal.log.LifetimeWindows;
import dev.ansatz.revenue.internal.log.LogOptions;
import dev.ansatz.revenue.internal.log.UserProfiles;

/** Selects the users that can be learned from, and explains what to change if there are too few. */
public final class TrainingUsers {
    public static final int MIN_USERS = 20;

    private TrainingUsers() {}

    /** Returns the complete users, of whom there must be a few, with some revenue after the window. */
    public static UserProfiles of(Profiles profiles) {
        UserProfiles all = UserProfiles.of(profiles);
        UserProfiles complete = all.complete();
        LifetimeWindows windows = all.windows();
        if (complete.size() < MIN_USERS) {
            throw new DataException(whyTooFew(all, complete.size()));
        }
        if (DoubleArrays.sum(complete.spent(0, windows.horizon())) == 0) {
            throw new DataException("none of the " + complete.size()
                    + " users with a whole horizon pays, so there is nothing to learn; check that"
                    + " option `amount` names the column of the payments, or give a log with payers");
        }
        if (DoubleArrays.sum(complete.later()) == 0) {
            throw new DataException("nobody pays after the first " + Messages.count(windows.observed(), "day")
                    + ", so there is nothing to predict; shorten option `observe`, or give a log"
                    + " with the later payments");
        }
        return complete;
    }

    private static String whyTooFew(UserProfiles all, int complete) {
        LifetimeWindows windows = all.windows();
        int[] ages = all.histories().stream()
                .filter(history -> history.start() - all.firstDay()
                        >= all.options().find(LogOptions.BURN_IN).orElse(0))
                .mapToInt(all::ageOf)
                .sorted()
                .toArray();
        if (ages.length < MIN_USERS) {
            return "learning takes at least " + MIN_USERS + " users, but there are " + ages.length
                    + (ages.length < all.size()
                            ? " after the burn-in; shorten option `burn-in`"
                            : "; give a larger log");
        }
        int forHalf = ages[Math.min(ages.length / 2, ages.length - MIN_USERS)];
        return "the log spans " + Messages.count(all.lastDay() - all.firstDay() + 1L, "day")
                + (ages.length < all.size() ? " with its burn-in" : "")
                + ", and holds the whole horizon of " + windows.horizon() + " days for "
                + Messages.count(complete, "user")
                + ", too few to learn from; "
                + (forHalf > 1
                        ? "option `horizon=" + forHalf + "d`"
                                + (forHalf > windows.observed() ? "" : " with a smaller value of option `observe`")
                                + " would work, or a longer log"
                        : "give a longer log");
    }
}
