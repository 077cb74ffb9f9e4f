package dev.ansatz.revenue.distributed;

import dev.ansatz.revenue.internal.log.UserCensus;
import java.io.Serializable;
import java.util.Iterator;

/** Tells which of a log's users get a profile, and counts them. Counts add up in any order. */
public final class UserCounts implements Serializable {
    final UserCensus census;

    UserCounts(UserCensus census) {
        this.census = census;
    }

    /** Tells whether a user, with all their rows merged, gets a profile. In a shop's log that takes a payment. */
    public boolean keeps(UserEvents user) {
        return census.keeps(user.history);
    }

    /** Returns new counts, of these users alone. */
    public UserCounts of(Iterator<UserEvents> users) {
        UserCensus counted = census.empty();
        users.forEachRemaining(user -> counted.add(user.history));
        return new UserCounts(counted);
    }

    /** Adds the counts of other users to these, and returns this. */
    public UserCounts plus(UserCounts other) {
        census.plus(other.census);
        return this;
    }

    /** Returns the number of users who get a profile. */
    public long kept() {
        return census.kept();
    }
}
