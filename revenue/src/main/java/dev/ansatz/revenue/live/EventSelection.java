package dev.ansatz.revenue.live;

import dev.ansatz.core.Run;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.internal.TrainingSet;
import dev.ansatz.revenue.internal.log.Channels;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.util.List;
import java.util.Optional;

/**
 * Chooses the types of event for {@link LifetimeValue#withEvents}, by a random forest's importances as in the paper.
 */
public final class EventSelection {
    /** The ranking looks at a sample of the users whose features number at most this many. */
    private static final int MOST_CELLS = 20_000_000;

    private EventSelection() {}

    /** Returns the most important types, or nothing if there are no more than that. */
    public static Optional<List<String>> of(Profiles profiles, int most, Run run) {
        UserProfiles users = UserProfiles.of(profiles);
        List<String> channels = users.usedChannels();
        if (channels.stream().filter(Channels::isEvent).count() <= most) {
            return Optional.empty();
        }
        int sampled = MOST_CELLS / (channels.size() * UserProfiles.SUMMARIES.size());
        return Optional.of(new TrainingSet(users)
                .rankedChannels(channels, sampled, run).stream()
                        .filter(Channels::isEvent)
                        .limit(most)
                        .toList());
    }
}
