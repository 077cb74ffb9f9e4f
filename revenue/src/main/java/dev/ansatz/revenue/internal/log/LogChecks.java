package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.read.Records;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Counts the rows that were skipped or corrected, and keeps the evidence that only a whole log can settle. */
final class LogChecks implements Serializable {
    private static final int MOST_EXAMPLES = 6;

    final LongIds longIds = new LongIds();

    private final Map<Count, Long> counts = new EnumMap<>(Count.class);
    private final Map<String, DayRange> daysByFile = new LinkedHashMap<>();
    private final TreeSet<String> unpaidCells = new TreeSet<>();
    private DayRange days = new DayRange();
    private boolean hasRows;
    private @Nullable String refundRow;
    private @Nullable String refundedPayment;
    private String refundedStatus = "";

    /** A kind of row that gets a notice, in which the number of such rows stands for %s. */
    enum Count {
        FILTERED("left out %s by option `where`"),
        TOTAL("skipped %s of totals"),
        WITHOUT_USER("skipped %s without a user"),
        WITHOUT_PRICE("skipped %s with a price of 0 or less; a refund has a negative quantity"),
        GUEST("the e-mail address is the user in %s without a customer's id"),
        UNPAID("counted no revenue for %s with "),
        REFUNDED("counted no revenue for %s marked as refunded"),
        LOST_DISPUTE("subtracted the disputed amount in %s with a lost dispute"),
        POSITIVE_REFUND("subtracted the amount of %s of refunds, although it is above 0");

        private final String notice;

        Count(String notice) {
            this.notice = notice;
        }
    }

    private static final class DayRange implements Serializable {
        private int first = Integer.MAX_VALUE;
        private int last = Integer.MIN_VALUE;
    }

    /** Adds what another part of the log has found. Unlike files, parts may overlap in time. */
    void add(LogChecks other) {
        other.counts.forEach((kind, count) -> counts.merge(kind, count, Long::sum));
        other.unpaidCells.forEach(this::keepUnpaid);
        longIds.addAll(other.longIds);
        hasRows |= other.hasRows;
        refundRow = refundRow == null ? other.refundRow : refundRow;
        if (refundedPayment == null) {
            refundedPayment = other.refundedPayment;
            refundedStatus = other.refundedStatus;
        }
    }

    void beginFile(String name) {
        days = daysByFile.computeIfAbsent(name, unseen -> new DayRange());
    }

    void count(Count kind) {
        counts.merge(kind, 1L, Long::sum);
    }

    void noteRow(TimeParser.Readings time) {
        hasRows = true;
        if (!time.isAmbiguous()) {
            int day = TimeParser.dayOf(time.dayFirst());
            days.first = Math.min(days.first, day);
            days.last = Math.max(days.last, day);
        }
    }

    /** Counts a payment that brought no money, given the cell that says so. */
    void noteUnpaid(String cell) {
        count(Count.UNPAID);
        keepUnpaid(cell);
    }

    /** Counts a payment that a column marks as refunded, without an amount of the refund. */
    void noteRefundedPayment(Records row, int column) {
        count(Count.REFUNDED);
        if (refundedPayment == null) {
            refundedPayment = row.where(column);
            refundedStatus = row.text(column);
        }
    }

    void noteRefundRow(Supplier<String> place) {
        refundRow = refundRow == null ? place.get() : refundRow;
    }

    /** Throws a {@link DataException} if the whole log would be miscounted. */
    void requireSound() {
        if (!hasRows && counts.containsKey(Count.FILTERED)) {
            throw new DataException(
                    "no row of the log with a user meets option `where`; check the spelling of its values");
        }
        longIds.requireExact();
        if (refundRow != null && refundedPayment != null) {
            throw new DataException(
                    "the log marks payments as refunded (" + refundedPayment + ") and also has refunds as rows ("
                            + refundRow + "), so a refund might count twice; if each has its row, give "
                            + Amounts.paidOption(refundedStatus)
                            + ", and else leave the refunded payments out with option `where`");
        }
    }

    List<String> notices() {
        List<String> notices = new ArrayList<>();
        counts.forEach((kind, count) -> notices.add(kind.notice.replace("%s", Messages.count(count, "row"))
                + (kind == Count.UNPAID
                        ? Messages.list(unpaidCells) + " (option `paid` names values that do count)"
                        : "")));
        overlap().ifPresent(notices::add);
        return notices;
    }

    private void keepUnpaid(String cell) {
        if (unpaidCells.add(cell) && unpaidCells.size() > MOST_EXAMPLES) {
            unpaidCells.pollLast();
        }
    }

    private Optional<String> overlap() {
        List<Map.Entry<String, DayRange>> files = daysByFile.entrySet().stream()
                .sorted(Comparator.comparingInt(file -> file.getValue().first))
                .toList();
        return IntStream.range(1, files.size())
                .filter(next ->
                        files.get(next).getValue().first < files.get(next - 1).getValue().last)
                .mapToObj(next -> files.get(next - 1).getKey() + " and "
                        + files.get(next).getKey() + " overlap in time; a row that is in both would count twice")
                .findFirst();
    }
}
