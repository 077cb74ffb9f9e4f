package dev.ansatz.revenue.internal.log;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;

/**
 * A bottom-k sample of a day's distinct payments, each with the number of rows that hold it. It keeps those with the
 * smallest hashes, so it depends neither on the order of the rows nor on how they are divided.
 */
final class PaymentSample implements Serializable {
    private static final int SIZE = 64;

    private final TreeMap<Long, Payment> byHash = new TreeMap<>();

    /** The rows that agree in user, time and amount. */
    record Payment(String user, long time, long copies) implements Serializable {
        int day() {
            return TimeParser.dayOf(time);
        }
    }

    void add(String user, long time, double amount, Attribution attribution) {
        // An event's row of retargeting is no copy of its other row.
        long salt = attribution == Attribution.RETARGETING ? 1 : 0;
        long hash = mix(mix(mix(user.hashCode()) + time) + Double.doubleToLongBits(amount) + salt);
        add(hash, new Payment(user, time, 1));
    }

    void addAll(PaymentSample other) {
        other.byHash.forEach(this::add);
    }

    /**
     * Returns the payments in the order of time. Those of one time are in the order of their hashes, which is random.
     */
    List<Payment> inOrder() {
        return byHash.values().stream()
                .sorted(Comparator.comparingLong(Payment::time))
                .toList();
    }

    private void add(long hash, Payment payment) {
        if (byHash.size() < SIZE || hash <= byHash.lastKey()) {
            byHash.merge(
                    hash, payment, (one, same) -> new Payment(one.user(), one.time(), one.copies() + same.copies()));
            if (byHash.size() > SIZE) {
                byHash.pollLastEntry();
            }
        }
    }

    /** Spreads each bit over the whole word, by Fibonacci hashing and shifts. */
    private static long mix(long value) {
        long once = (value ^ (value >>> 32)) * 0x9E3779B97F4A7C15L;
        long twice = (once ^ (once >>> 29)) * 0x9E3779B97F4A7C15L;
        return twice ^ (twice >>> 32);
    }
}
