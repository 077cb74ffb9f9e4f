package dev.ansatz.service.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.duckdb.DuckDBAppender;

/**
 * Settles the batch's refunds against their orders. A refund takes its order's currency if it names none, and takes
 * back at most what is left of the order; without an amount, all of that. One that needs an order which has not arrived
 * stays in the table {@code waiting}.
 */
final class Refunds {
    private static final String IS_REFUND = "order_id IS NOT NULL AND (amount IS NULL OR amount < 0)";

    private static final String BALANCES = """
            SELECT orders.game, order_id, coalesce(person, sender), sum(amount), min(currency) FILTER (amount > 0)
            FROM orders SEMI JOIN waiting USING (game, order_id)
            LEFT JOIN links ON links.game = orders.game AND links.id = sender
            GROUP BY ALL HAVING max(amount) > 0""";

    /** A refund is complete by itself if it has an amount, and its currency is given or can only be the game's. */
    private static final String CANDIDATES = """
            SELECT waiting.game, order_id, coalesce(person, sender), message_id, amount, waiting.currency,
                   games.currency, amount IS NOT NULL AND (waiting.currency IS NOT NULL OR NOT EXISTS (
                       FROM orders WHERE orders.game = games.id AND orders.currency <> games.currency)) AS complete
            FROM waiting JOIN games ON games.id = waiting.game
            LEFT JOIN links ON links.game = waiting.game AND links.id = sender
            WHERE complete OR order_id IN (SELECT order_id FROM orders) ORDER BY time, amount NULLS LAST, message_id""";

    private Refunds() {}

    private record Order(int game, String id) {}

    private record Settled(int game, String messageId, String payer, double amount, String currency) {}

    /** What is left of one payer's order. */
    private static final class Balance {
        private final String payer;
        private final String currency;
        private double left;

        Balance(String payer, double left, String currency) {
            this.payer = payer;
            this.left = left;
            this.currency = currency;
        }

        /** Returns the negative amount that goes back, of at most so much. */
        double refund(double most) {
            double amount = Math.rint(1e6 * Math.max(0, Math.min(most, left))) / 1e6;
            left -= amount;
            return 0 - amount;
        }
    }

    /** Settles the refunds, and gives all other payments their game's currency if they name none. */
    static void settle(Sql sql) throws SQLException {
        sql.run("INSERT INTO waiting BY NAME SELECT * EXCLUDE (id, problem) FROM batch WHERE " + IS_REFUND);
        sql.run("DELETE FROM batch WHERE " + IS_REFUND);
        sql.run("UPDATE batch SET currency = games.currency FROM games"
                + " WHERE games.id = game AND batch.currency IS NULL AND amount <> 0");
        sql.run("INSERT INTO orders SELECT game, sender, order_id, amount, currency FROM batch"
                + " WHERE order_id IS NOT NULL AND amount > 0");
        if (sql.number("SELECT count(*) FROM waiting") == 0) {
            return;
        }
        Map<Order, List<Balance>> balances = new HashMap<>();
        sql.forEach(
                BALANCES,
                row -> balances.computeIfAbsent(orderOf(row), order -> new ArrayList<>())
                        .add(new Balance(row.getString(3), row.getDouble(4), row.getString(5))));
        List<Settled> settled = new ArrayList<>();
        sql.forEach(
                CANDIDATES,
                row -> settle(row, balances.getOrDefault(orderOf(row), List.of()))
                        .ifPresent(settled::add));
        release(sql, settled);
    }

    private static Order orderOf(ResultSet row) throws SQLException {
        return new Order(row.getInt(1), row.getString(2));
    }

    /** Some games number each user's orders anew, so the sender's own order comes first. */
    private static Optional<Settled> settle(ResultSet refund, List<Balance> orders) throws SQLException {
        String sender = refund.getString(3);
        Optional<Balance> order = orders.stream()
                .filter(one -> orders.size() == 1 || one.payer.equals(sender))
                .findFirst();
        boolean whole = refund.getObject(5) == null;
        String stated = refund.getString(6);
        if (order.isPresent() && (stated == null || stated.equals(order.get().currency))) {
            double amount = order.get().refund(whole ? Double.POSITIVE_INFINITY : -refund.getDouble(5));
            return Optional.of(new Settled(
                    refund.getInt(1), refund.getString(4), order.get().payer, amount, order.get().currency));
        }
        String currency = stated == null ? refund.getString(7) : stated;
        return refund.getBoolean(8)
                ? Optional.of(new Settled(refund.getInt(1), refund.getString(4), sender, refund.getDouble(5), currency))
                : Optional.empty();
    }

    private static void release(Sql sql, List<Settled> refunds) throws SQLException {
        try (DuckDBAppender rows =
                sql.temporary("settled", "game INTEGER, message_id VARCHAR, payer VARCHAR, net DOUBLE, code VARCHAR")) {
            for (Settled refund : refunds) {
                rows.beginRow()
                        .append(refund.game())
                        .append(refund.messageId())
                        .append(refund.payer())
                        .append(refund.amount())
                        .append(refund.currency())
                        .endRow();
            }
        }
        String joined = " FROM waiting JOIN settled USING (game, message_id)";
        sql.run("INSERT INTO orders SELECT game, payer, order_id, net, code" + joined);
        sql.run("INSERT INTO batch BY NAME SELECT * EXCLUDE (payer, net, code) REPLACE (net AS amount, code AS"
                + " currency)"
                + joined);
        sql.run("DELETE FROM waiting WHERE (game, message_id) IN (SELECT (game, message_id) FROM settled)");
    }
}
