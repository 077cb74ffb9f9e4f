package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.revenue.internal.log.PaymentSample.Payment;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Detects a period whose rows a log holds several times, as after exports that overlap. One user may well pay the same
 * amount twice at once. But if user after user does, far more often than before and after, the rows are copies.
 */
final class DuplicateRows {
    /** The chance of a false alarm on a log whose repeats are independent. */
    private static final double FALSE_ALARM = 1e-6;

    private static final int FEWEST_USERS = 5;

    /** The number of payments on either side of a period that give the usual rate of repeats. */
    private static final int NEIGHBOURS = 200;

    /** The share of a single day's payments that must be repeated, if others lie between them. */
    private static final double SHARE_OF_A_DAY = 0.25;

    private final List<Payment> payments;
    private final int copies;

    private DuplicateRows(List<Payment> payments, int copies) {
        this.payments = payments;
        this.copies = copies;
    }

    /** Throws a {@link DataException} if the sampled payments of a log, in the order of time, show such a period. */
    static void requireNone(List<Payment> payments) {
        // These primes divide any number of copies up to ten.
        for (int copies : new int[] {2, 3, 5, 7}) {
            DuplicateRows search = new DuplicateRows(payments, copies);
            search.checkRuns();
            search.checkDays();
        }
    }

    private void checkRuns() {
        int from = 0;
        for (int to = 0; to <= payments.size(); to++) {
            if (to == payments.size() || !isRepeated(payments.get(to))) {
                long users = repeatingUsers(from, to);
                boolean wholeLog = to - from == payments.size() && users >= FEWEST_USERS - 2;
                if (wholeLog || (users >= FEWEST_USERS && isTooRare(Math.pow(usualRate(from, to), (double) users)))) {
                    throw error(from, to);
                }
                from = to + 1;
            }
        }
    }

    /** Finds an overlap of part of a day, which makes no run if the dates have no clock. */
    private void checkDays() {
        int from = 0;
        for (int to = 1; to <= payments.size(); to++) {
            if (to == payments.size()
                    || payments.get(to).day() != payments.get(from).day()) {
                double users = (double) repeatingUsers(from, to);
                double share = users / (to - from);
                // The power is Chernoff's bound on the binomial tail.
                if (users >= FEWEST_USERS
                        && share >= SHARE_OF_A_DAY
                        && isTooRare(Math.pow(Math.E * usualRate(from, to) / share, users))) {
                    throw error(from, to);
                }
                from = to;
            }
        }
    }

    private boolean isRepeated(Payment payment) {
        return payment.copies() % copies == 0;
    }

    /** Counts each user once a day, since the repeats within one order are not independent. */
    private long repeatingUsers(int from, int to) {
        return from == to
                ? 0
                : payments.subList(from, to).stream()
                        .filter(this::isRepeated)
                        .map(payment -> Map.entry(payment.user(), payment.day()))
                        .distinct()
                        .count();
    }

    private double usualRate(int from, int to) {
        List<Payment> around = new ArrayList<>(payments.subList(Math.max(0, from - NEIGHBOURS), from));
        around.addAll(payments.subList(to, Math.min(payments.size(), to + NEIGHBOURS)));
        return (around.stream().filter(this::isRepeated).count() + 0.5) / (around.size() + 1);
    }

    private boolean isTooRare(double chance) {
        return chance * payments.size() < FALSE_ALARM;
    }

    private DataException error(int from, int to) {
        LocalDate first = LocalDate.ofEpochDay(payments.get(from).day());
        LocalDate last = LocalDate.ofEpochDay(payments.get(to - 1).day());
        Payment example = payments.subList(from, to).stream()
                .filter(this::isRepeated)
                .findFirst()
                .orElseThrow();
        return new DataException(
                "the log holds its payments " + (first.equals(last) ? "of " + first : "from " + first + " to " + last)
                        + (copies == 2 ? " twice" : " " + copies + " times") + ", such as that of user "
                        + Messages.quote(example.user()) + " on " + LocalDate.ofEpochDay(example.day())
                        + "; remove the rows that were exported again, or use option `allow-duplicates`"
                        + " if each is a payment of its own");
    }
}
