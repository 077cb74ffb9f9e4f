package dev.ansatz.revenue.distributed;

import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.internal.log.UserHistory;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;

/** Makes the {@link Profiles} of any batch of a log's users. */
public final class ProfileFactory implements Serializable {
    private final UserProfiles log;

    ProfileFactory(UserProfiles log) {
        this.log = log;
    }

    /** Returns what was skipped or assumed in the whole log. */
    public List<String> notices() {
        return log.notices();
    }

    /** Returns the profiles of users who have a first day, sorted by id. */
    public Profiles profiles(List<UserEvents> users) {
        return log.with(users.stream()
                .map(user -> user.history)
                .sorted(Comparator.comparing(UserHistory::user, UserHistory.ID_ORDER))
                .toList());
    }
}
