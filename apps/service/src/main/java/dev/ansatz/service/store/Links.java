package dev.ansatz.service.store;

import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.duckdb.DuckDBAppender;

/**
 * Joins the ids of one person. The table {@code links} leads from an anonymous or former id straight to the person's
 * present one. An id is linked only once, so a device that two users share stays with the first and does not merge
 * them.
 */
final class Links {
    private Links() {}

    private record Id(int game, String text) {}

    /** Adds the links that the batch shows. */
    static void add(Sql sql) throws SQLException {
        Map<Id, Id> added = new LinkedHashMap<>();
        sql.forEach("""
                SELECT fresh.game, anonymous_id, coalesce(links.person, user_id)
                FROM (SELECT game, anonymous_id, arg_min(user_id, (time, user_id)) AS user_id, min(time) AS time
                      FROM batch ANTI JOIN links ON links.game = batch.game AND links.id = anonymous_id
                      WHERE user_id <> anonymous_id GROUP BY game, anonymous_id) fresh
                LEFT JOIN links ON links.game = fresh.game AND links.id = user_id
                ORDER BY time, anonymous_id""", row -> {
            Id id = new Id(row.getInt(1), row.getString(2));
            Id person = personOf(new Id(id.game(), row.getString(3)), added);
            // Two aliases in opposite directions would make a cycle.
            if (!person.equals(id)) {
                added.put(id, person);
            }
        });
        if (added.isEmpty()) {
            return;
        }
        try (DuckDBAppender rows = sql.temporary("added", "game INTEGER, id VARCHAR, person VARCHAR")) {
            for (Id id : added.keySet()) {
                rows.beginRow()
                        .append(id.game())
                        .append(id.text())
                        .append(personOf(id, added).text())
                        .endRow();
            }
        }
        sql.run("UPDATE links SET person = added.person FROM added WHERE links.game = added.game AND"
                + " links.person = added.id");
        sql.run("INSERT INTO links SELECT * FROM added");
        sql.run("INSERT INTO outdated_archives SELECT DISTINCT game FROM added ANTI JOIN outdated_archives USING"
                + " (game)");
    }

    private static Id personOf(Id id, Map<Id, Id> links) {
        Id person = id;
        for (Id next = links.get(id); next != null; next = links.get(next)) {
            person = next;
        }
        return person;
    }
}
