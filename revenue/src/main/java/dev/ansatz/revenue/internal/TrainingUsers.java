package dev.ansatz.revenue.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.internal.log.Users;
import dev.ansatz.revenue.internal.log.Windows;

/** Finds the users that can be learned from, or says what would give some. */
public final class TrainingUsers {
    private static final int FEWEST = 20;

    private TrainingUsers() {}

    /** Returns the complete users, of whom there must be a few, with some revenue after the window. */
    public static Users of(Profiles profiles) {
        Users all = Users.of(profiles);
        Users complete = all.complete();
        Windows windows = all.windows();
        if (complete.size() < FEWEST) {
            throw new DataException(whyTooFew(all, complete.size()));
        }
        if (Ranking.sum(complete.spent(0, windows.horizon())) == 0) {
            throw new DataException("none of the " + complete.size()
                    + " users with a whole horizon pays, so there is nothing to learn; check that"
                    + " --amount names the column of the payments, or give a log with payers");
        }
        if (Ranking.sum(complete.spent(windows.observed(), windows.horizon())) == 0) {
            throw new DataException("nobody pays after the first " + Messages.count(windows.observed(), "day")
                    + ", so there is nothing to predict; try a shorter --observe, or give a log"
                    + " with the later payments");
        }
        return complete;
    }

    private static String whyTooFew(Users all, int complete) {
        Windows windows = all.windows();
        int[] ages = all.histories().stream()
                .filter(history -> history.start() - all.firstDay() >= all.settings().burnIn)
                .mapToInt(all::ageOf)
                .sorted()
                .toArray();
        if (ages.length < FEWEST) {
            return "learning takes at least " + FEWEST + " users, but there are " + ages.length
                    + (ages.length < all.size() ? " after the burn-in; shorten --burn-in" : "; give a larger log");
        }
        int forHalf = ages[Math.min(ages.length / 2, ages.length - FEWEST)];
        return "the log spans " + Messages.count(all.lastDay() - all.firstDay() + 1L, "day")
                + (ages.length < all.size() ? " with its burn-in" : "")
                + ", and holds the whole horizon of " + windows.horizon() + " days for "
                + Messages.count(complete, "user")
                + ", too few to learn from; "
                + (forHalf > 1
                        ? "--horizon " + forHalf + "d"
                                + (forHalf > windows.observed() ? "" : " with a shorter --observe")
                                + " would work, or a longer log"
                        : "give a longer log");
    }
}
