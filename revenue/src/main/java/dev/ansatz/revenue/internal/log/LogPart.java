package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.toolkit.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * What some rows of a log come to. One machine has a single part. A cluster merges the outlines of many, settles the
 * channels and the order of dates from them, and then brings together each user's histories.
 */
public final class LogPart implements Serializable {
    final Channels channels = new Channels();
    final DatedLedgers ledgers;
    final Doubts doubts = new Doubts();
    long withoutUser;
    long withoutPrice;

    private final LogSettings settings;

    LogPart(LogSettings settings) {
        this.settings = settings;
        this.ledgers = new DatedLedgers(settings);
    }

    /** Returns a copy without the users, which is small. */
    public LogPart outline() {
        return new LogPart(settings).plus(this);
    }

    /** Adds all but the users of another part to this one, and returns this. */
    public LogPart plus(LogPart other) {
        channels.numbersOf(other.channels);
        ledgers.addOutline(other.ledgers);
        doubts.add(other.doubts);
        withoutUser += other.withoutUser;
        withoutPrice += other.withoutPrice;
        return this;
    }

    /** Refuses the outline of a whole log if its dates could be read in two ways. */
    public void requireSettled() {
        ledgers.isDayFirst();
    }

    /** Hands out this part's users, with their channels numbered as in the outline of the whole log. */
    public List<History> histories(LogPart whole) {
        int[] numbers = whole.channels.numbersOf(channels);
        return ledgers.settled(whole.ledgers.isDayFirst()).histories().stream()
                .map(history -> history.renumbered(numbers))
                .toList();
    }

    /** Returns a whole log's windows, days and notices, for which it must be told how many users there are. */
    public Users frame(long users, long started) {
        return ledgers.settled(ledgers.isDayFirst()).frame(channels, settings, notices(List.of()), users, started);
    }

    /** Returns the settings, with a column or none for each field. */
    public LogSettings settings() {
        return settings;
    }

    Users close(List<String> earlierNotices) {
        return ledgers.settled(ledgers.isDayFirst()).close(channels, settings, notices(earlierNotices));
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
        notices.addAll(doubts.notices());
        return notices;
    }
}
