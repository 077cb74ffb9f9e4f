package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.toolkit.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * The sums over some rows of a log. One machine has a single part. A cluster merges the summaries of many, which fixes
 * the channel numbers and the date order, and then merges each user's histories.
 */
public final class PartialLog implements Serializable {
    final Channels channels = new Channels();
    final DateOrderResolver dates;
    final LogChecks checks = new LogChecks();
    long withoutUser;
    long withoutPrice;

    private final LogOptions options;

    PartialLog(LogOptions options) {
        this.options = options;
        this.dates = new DateOrderResolver(options);
    }

    /** Returns a copy without the users, which is small. */
    public PartialLog summary() {
        return new PartialLog(options).plus(this);
    }

    /** Adds all but the users of another part to this one, and returns this. */
    public PartialLog plus(PartialLog other) {
        channels.numbersOf(other.channels);
        dates.addSummary(other.dates);
        checks.add(other.checks);
        withoutUser += other.withoutUser;
        withoutPrice += other.withoutPrice;
        return this;
    }

    /** Throws if this summary of a whole log leaves the order of day and month open. */
    public void requireDateOrder() {
        dates.isDayFirst();
    }

    /** Returns this part's users, with their channels numbered as in the summary of the whole log. */
    public List<UserHistory> histories(PartialLog whole) {
        int[] numbers = whole.channels.numbersOf(channels);
        return dates.resolved(whole.dates.isDayFirst()).histories().stream()
                .map(history -> history.renumbered(numbers))
                .toList();
    }

    /** Returns a whole log's windows, days and notices, given how many users it has and how many have a first day. */
    public UserProfiles withoutUsers(long users, long started) {
        return dates.resolved(dates.isDayFirst()).withoutUsers(channels, notices(List.of()), users, started);
    }

    /** Returns the options, with a column or none for each field. */
    public LogOptions options() {
        return options;
    }

    UserProfiles finish(List<String> earlierNotices) {
        return dates.resolved(dates.isDayFirst()).finish(channels, notices(earlierNotices));
    }

    private List<String> notices(List<String> earlier) {
        List<String> notices = new ArrayList<>(earlier);
        if (withoutUser > 0) {
            notices.add("skipped " + Messages.count(withoutUser, "row") + " without a user");
        }
        if (withoutPrice > 0) {
            notices.add("skipped " + Messages.count(withoutPrice, "row")
                    + " with a price of 0 or less; a refund has a negative quantity");
        }
        notices.addAll(checks.notices());
        return notices;
    }
}
