package dev.ansatz.service.store;

import java.sql.SQLException;
import java.time.Instant;
import java.util.List;

/** What the dashboard lists of a game's incoming events. */
public final class EventLists {
    private final Database database;
    private final Game game;

    /** An event that has just been stored. */
    public record Recent(
            Instant received,
            Instant time,
            String sender,
            String event,
            double amount,
            String currency,
            String campaign) {}

    /** A message that was set aside. */
    public record Rejected(Instant received, String problem, String message) {}

    /** Numbers of rejected messages, of refunds that wait for their order, and of the names of events. */
    public record Counts(long rejected, long waitingRefunds, long names) {}

    /** Looks at one game. */
    public EventLists(Store store, Game game) {
        this.database = store.database();
        this.game = game;
    }

    /** Returns the latest events, the newest first. */
    public List<Recent> recent() {
        return database.read(sql -> sql.list(
                "SELECT epoch_ms(received), epoch_ms(time), sender, event, amount, coalesce(currency, ''),"
                        + " coalesce(campaign, '')"
                        + " FROM recent WHERE game = ? ORDER BY received DESC, rowid DESC",
                row -> new Recent(
                        Instant.ofEpochMilli(row.getLong(1)),
                        Instant.ofEpochMilli(row.getLong(2)),
                        row.getString(3),
                        row.getString(4),
                        row.getDouble(5),
                        row.getString(6),
                        row.getString(7)),
                game.id()));
    }

    /** Returns so many of the latest rejected messages, the newest first. */
    public List<Rejected> rejected(int most) {
        return database.read(sql -> sql.list(
                "SELECT epoch_ms(received), problem, message FROM rejected WHERE game = ? ORDER BY received DESC"
                        + " LIMIT ?",
                row -> new Rejected(Instant.ofEpochMilli(row.getLong(1)), row.getString(2), row.getString(3)),
                game.id(),
                most));
    }

    /** Returns the counts. */
    public Counts counts() {
        return database.read(
                sql -> new Counts(count(sql, "rejected"), count(sql, "waiting"), count(sql, "event_names")));
    }

    private long count(Sql sql, String table) throws SQLException {
        return sql.number("SELECT count(*) FROM " + table + " WHERE game = ?", game.id());
    }
}
