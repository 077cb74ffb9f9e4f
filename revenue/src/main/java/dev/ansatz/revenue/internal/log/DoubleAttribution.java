package dev.ansatz.revenue.internal.log;

import java.io.Serializable;

/**
 * The sums of a user's rows that may list an event twice, one history for each {@link Attribution}. A log may hold
 * either row of an event or both, in any order and in different files, so they stay apart until all rows are read.
 */
final class DoubleAttribution implements Serializable {
    private final UserHistory secondary;
    private final UserHistory retargeting;

    DoubleAttribution(UserHistory secondary, UserHistory retargeting) {
        this.secondary = secondary;
        this.retargeting = retargeting;
    }

    UserHistory of(Attribution attribution) {
        return attribution == Attribution.RETARGETING ? retargeting : secondary;
    }

    DoubleAttribution renumbered(int[] numbers) {
        return new DoubleAttribution(secondary.renumbered(numbers), retargeting.renumbered(numbers));
    }

    void merge(DoubleAttribution other) {
        secondary.merge(other.secondary);
        retargeting.merge(other.retargeting);
    }

    /** Adds each event once to a history of the user's other rows. Retargeting acquires only a user without any. */
    void addTo(UserHistory history) {
        history.merge(secondary);
        history.merge(history.hasEvents() ? retargeting.excessOver(secondary) : retargeting);
    }
}
