package dev.ansatz.service.store;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.money.Currencies;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/**
 * One game, whose events, costs and models are kept apart from every other's.
 *
 * @param id its number, from 1
 * @param name its name
 * @param writeKey what its clients send events with
 * @param currency the ISO 4217 code of its figures
 * @param zone the time zone whose midnight ends its days
 * @param horizon the days whose spending is a user's lifetime value
 * @param simulated whether it is the demonstration's
 * @param created when it was added
 */
public record Game(
        int id,
        String name,
        String writeKey,
        String currency,
        ZoneId zone,
        int horizon,
        boolean simulated,
        Instant created) {
    /** The days of a user that a prediction sees. */
    public static final int OBSERVED_DAYS = 7;

    private static final int SHORTEST_HORIZON = 14;
    private static final int LONGEST_HORIZON = 730;
    private static final int LONGEST_NAME = 100;

    /** Checks the settings. */
    public Game {
        if (name.isBlank() || name.length() > LONGEST_NAME) {
            throw new DataException("a game needs a name of up to " + LONGEST_NAME + " characters");
        }
        if (!Currencies.isCode(currency)) {
            throw new DataException(Messages.quote(currency) + " is no currency; write a code such as USD");
        }
        if (horizon < SHORTEST_HORIZON || horizon > LONGEST_HORIZON) {
            throw new DataException(
                    "the horizon must be from " + SHORTEST_HORIZON + " to " + LONGEST_HORIZON + " days");
        }
    }

    /** Returns the reader with which {@code ansatz revenue} would read this game's events. */
    public LogReader reader() {
        return LogReader.defaults()
                .withWindows(OBSERVED_DAYS, horizon)
                .withZone(zone)
                .withCurrency(currency);
    }

    /** Returns the game's day at an instant. */
    public LocalDate dayOf(Instant time) {
        return LocalDate.ofInstant(time, zone);
    }

    @Override
    public String toString() {
        return "game " + id;
    }
}
