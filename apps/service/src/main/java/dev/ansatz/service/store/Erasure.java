package dev.ansatz.service.store;

import java.sql.SQLException;
import java.util.List;

/** Deletes users. Only hashes of their ids remain, by which their later events are dropped. */
final class Erasure {
    private Erasure() {}

    /** Deletes the person with an id from the database, marks the archive, and returns the number of their events. */
    static long erase(Sql sql, Game game, String id) throws SQLException {
        String person = sql.first(
                        "SELECT person FROM links WHERE game = ? AND id = ?", row -> row.getString(1), game.id(), id)
                .orElse(id);
        sql.run("""
                CREATE OR REPLACE TEMP TABLE erased AS SELECT $1::INTEGER AS game, $2::VARCHAR AS sender
                UNION SELECT game, id FROM links WHERE game = $1 AND person = $2""", game.id(), person);
        sql.run("DELETE FROM links WHERE game = ? AND person = ?", game.id(), person);
        return eraseListed(sql);
    }

    /** Drops the batch's messages of deleted users. A new device that one of them logs in on is deleted too. */
    static void keepOut(Sql sql) throws SQLException {
        if (sql.number("SELECT count(*) FROM deleted") == 0) {
            return;
        }
        sql.run("""
                CREATE OR REPLACE TEMP TABLE erased AS SELECT DISTINCT game, anonymous_id AS sender FROM batch
                ANTI JOIN links ON links.game = batch.game AND links.id = anonymous_id
                WHERE md5_number(game || ':' || user_id) IN (FROM deleted)
                AND anonymous_id IS NOT NULL AND md5_number(game || ':' || anonymous_id) NOT IN (FROM deleted)""");
        if (sql.number("SELECT count(*) FROM erased") > 0) {
            eraseListed(sql);
        }
        sql.run("DELETE FROM batch USING deleted WHERE md5_number(batch.game || ':' || sender) = deleted.id");
    }

    private static long eraseListed(Sql sql) throws SQLException {
        long events = sql.number("SELECT sum(events) FROM sums SEMI JOIN erased USING (game, sender)")
                + deleteFrom(sql, "events")
                + deleteFrom(sql, "waiting");
        for (String table : List.of("sums", "orders", "recent", "rejected", "predictions")) {
            deleteFrom(sql, table);
        }
        sql.run("INSERT INTO deleted SELECT md5_number(game || ':' || sender) FROM erased EXCEPT FROM deleted");
        sql.run("INSERT INTO outdated_archives SELECT DISTINCT game FROM erased");
        return events;
    }

    private static long deleteFrom(Sql sql, String table) throws SQLException {
        return sql.run("DELETE FROM " + table
                + " own USING erased WHERE own.game = erased.game AND own.sender = erased.sender");
    }
}
