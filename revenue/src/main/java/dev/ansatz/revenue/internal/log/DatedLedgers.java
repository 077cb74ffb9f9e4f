package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.LogReader;
import java.io.Serializable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Settles from a whole log, in one pass, whether 3/4/2020 has its day or its month first. Such rows are counted both
 * ways until some date fits only one.
 */
final class DatedLedgers implements Serializable {
    private final Ledger sure;
    private final Reading dayFirst;
    private final Reading monthFirst;
    private @Nullable String firstDoubt;

    /** One way to read the doubtful dates. */
    private static final class Reading implements Serializable {
        private final Ledger ledger;
        /** What speaks against it, if anything does. */
        private @Nullable String objection;

        Reading(Ledger ledger, @Nullable String objection) {
            this.ledger = ledger;
            this.objection = objection;
        }

        void addOutline(Reading other) {
            ledger.addDaysOf(other.ledger);
            objection = objection == null ? other.objection : objection;
        }
    }

    /** Adds the present row to a ledger. */
    interface Row {
        void addTo(Ledger ledger, int day);
    }

    DatedLedgers(LogSettings settings) {
        int lastDay = settings.asOf == null ? Integer.MAX_VALUE : (int) settings.asOf.toEpochDay();
        Supplier<Ledger> fresh = () -> new Ledger(settings.windows(), lastDay);
        this.sure = fresh.get();
        this.dayFirst =
                new Reading(fresh.get(), settings.dateOrder == LogReader.DateOrder.MONTH_FIRST ? "--dates" : null);
        this.monthFirst =
                new Reading(fresh.get(), settings.dateOrder == LogReader.DateOrder.DAY_FIRST ? "--dates" : null);
    }

    void add(Times time, Records records, int timeColumn, Row row) {
        if (time.dayFirst() == time.monthFirst()) {
            if (time.dayFirst() == Times.NONE) {
                throw records.error(
                        timeColumn,
                        Messages.quote(records.text(timeColumn))
                                + " is not a time; write it like 2024-03-31 14:30, 20240331 or 31/03/2024,"
                                + " or as seconds or milliseconds since 1970");
            }
            row.addTo(sure, time.dayFirst());
            return;
        }
        Supplier<String> cell = () -> Messages.quote(records.text(timeColumn)) + " (" + records.where(timeColumn) + ")";
        firstDoubt = firstDoubt == null ? cell.get() : firstDoubt;
        add(dayFirst, time.dayFirst(), cell, row);
        add(monthFirst, time.monthFirst(), cell, row);
        requireOneReading();
    }

    /** Adds the days and the doubts of other rows, but not their users. */
    void addOutline(DatedLedgers other) {
        sure.addDaysOf(other.sure);
        dayFirst.addOutline(other.dayFirst);
        monthFirst.addOutline(other.monthFirst);
        firstDoubt = firstDoubt == null ? other.firstDoubt : firstDoubt;
        requireOneReading();
    }

    private void requireOneReading() {
        if (dayFirst.objection != null && monthFirst.objection != null) {
            throw new DataException(dayFirst.objection + " says that the month comes first, but " + monthFirst.objection
                    + " that the day does; write all dates one way");
        }
    }

    /** Tells how the doubtful dates are meant, or refuses them if nothing shows it. */
    boolean isDayFirst() {
        if (firstDoubt != null && dayFirst.objection == null && monthFirst.objection == null) {
            throw new DataException("every date, such as " + firstDoubt
                    + ", could have its day or its month first; say which with --dates day-first or"
                    + " --dates month-first");
        }
        return dayFirst.objection == null;
    }

    /** Returns all rows under one reading. The ledgers are used up. */
    Ledger settled(boolean isDayFirst) {
        sure.merge((isDayFirst ? dayFirst : monthFirst).ledger);
        return sure;
    }

    private static void add(Reading reading, int day, Supplier<String> cell, Row row) {
        if (reading.objection == null && day == Times.NONE) {
            reading.objection = cell.get();
        } else if (reading.objection == null) {
            row.addTo(reading.ledger, day);
        }
    }
}
