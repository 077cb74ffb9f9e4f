package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.LogReader;
import java.io.Serializable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Infers in one pass over a log whether 3/4/2020 has its day or its month first. Rows with such ambiguous dates are
 * aggregated under both hypotheses, until some date rules one out.
 */
final class DateOrderResolver implements Serializable {
    private final EventAggregator unambiguous;
    private final Hypothesis dayFirst;
    private final Hypothesis monthFirst;
    private @Nullable String firstAmbiguous;

    /** One date order, and the ambiguous rows as it reads them. */
    private static final class Hypothesis implements Serializable {
        private final EventAggregator aggregator;
        /** The date or option that rules this order out, if any does. */
        private @Nullable String counterexample;

        Hypothesis(LogOptions options, LogReader.DateOrder order) {
            this.aggregator = new EventAggregator(options);
            this.counterexample = options.find(LogOptions.DATES).orElse(order) == order ? null : "option `dates`";
        }

        void addSummary(Hypothesis other) {
            aggregator.addDaysOf(other.aggregator);
            counterexample = counterexample == null ? other.counterexample : counterexample;
        }
    }

    /** Adds the current row to an aggregator, on a given day. */
    interface Row {
        void addTo(EventAggregator aggregator, int day);
    }

    DateOrderResolver(LogOptions options) {
        this.unambiguous = new EventAggregator(options);
        this.dayFirst = new Hypothesis(options, LogReader.DateOrder.DAY_FIRST);
        this.monthFirst = new Hypothesis(options, LogReader.DateOrder.MONTH_FIRST);
    }

    /** Adds a row on its day, or under both date orders if its date is ambiguous. */
    void add(TimeParser.Days time, Records records, int timeColumn, Row row) {
        if (!time.isAmbiguous()) {
            if (time.dayFirst() == TimeParser.NONE) {
                throw records.error(
                        timeColumn,
                        Messages.quote(records.text(timeColumn))
                                + " is not a time; write it like 2024-03-31 14:30, 20240331 or 31/03/2024,"
                                + " or as seconds or milliseconds since 1970");
            }
            row.addTo(unambiguous, time.dayFirst());
            return;
        }
        Supplier<String> cell = () -> Messages.quote(records.text(timeColumn)) + " (" + records.where(timeColumn) + ")";
        firstAmbiguous = firstAmbiguous == null ? cell.get() : firstAmbiguous;
        add(dayFirst, time.dayFirst(), cell, row);
        add(monthFirst, time.monthFirst(), cell, row);
        requireConsistentOrder();
    }

    /** Adds the days and the evidence on the date order from other rows, but not their users. */
    void addSummary(DateOrderResolver other) {
        unambiguous.addDaysOf(other.unambiguous);
        dayFirst.addSummary(other.dayFirst);
        monthFirst.addSummary(other.monthFirst);
        firstAmbiguous = firstAmbiguous == null ? other.firstAmbiguous : firstAmbiguous;
        requireConsistentOrder();
    }

    private void requireConsistentOrder() {
        if (dayFirst.counterexample != null && monthFirst.counterexample != null) {
            throw new DataException(dayFirst.counterexample + " says that the month comes first, but "
                    + monthFirst.counterexample + " that the day does; write all dates one way");
        }
    }

    /** Tells whether the day comes first, or throws a {@link DataException} if nothing shows it. */
    boolean isDayFirst() {
        if (firstAmbiguous != null && dayFirst.counterexample == null && monthFirst.counterexample == null) {
            throw new DataException("every date, such as " + firstAmbiguous
                    + ", could have its day or its month first; say which with option `dates=day-first` or"
                    + " option `dates=month-first`");
        }
        return dayFirst.counterexample == null;
    }

    /** Returns all rows under one date order. This object is used up. */
    EventAggregator resolved(boolean isDayFirst) {
        unambiguous.merge((isDayFirst ? dayFirst : monthFirst).aggregator);
        return unambiguous;
    }

    private static void add(Hypothesis hypothesis, int day, Supplier<String> cell, Row row) {
        if (hypothesis.counterexample == null && day == TimeParser.NONE) {
            hypothesis.counterexample = cell.get();
        } else if (hypothesis.counterexample == null) {
            row.addTo(hypothesis.aggregator, day);
        }
    }
}
