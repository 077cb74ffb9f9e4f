package dev.ansatz.revenue.distributed;

import dev.ansatz.revenue.internal.log.UserHistory;
import java.io.Serializable;

/** One user's daily sums, from some or all rows of a log. */
public final class UserEvents implements Serializable {
    final UserHistory history;

    UserEvents(UserHistory history) {
        this.history = history;
    }

    /** Returns the user's id. */
    public String user() {
        return history.user();
    }

    /** Adds the same user's sums from other rows to these, and returns this. */
    public UserEvents plus(UserEvents other) {
        history.merge(other.history);
        return this;
    }
}
