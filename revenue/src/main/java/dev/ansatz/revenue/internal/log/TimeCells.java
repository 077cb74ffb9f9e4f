package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.read.Records;
import java.time.ZoneOffset;
import java.util.regex.Pattern;

/** Reads a file's column of times. */
final class TimeCells {
    private static final Pattern CLOCK_ALONE = Pattern.compile("(?i)\\d\\d?:\\d\\d(:\\d\\d(\\.\\d+)?)?(\\h*[AP]M)?");

    private final Records row;
    private final int column;
    private final int dateColumn;
    private final TimeParser parser;
    private final IsoTimes iso;
    private final char[] cell = new char[IsoTimes.LONGEST];

    /**
     * Takes the index of the column, and that of the dates which complete a time that is only a clock. Either may be
     * {@link LogColumns#ABSENT}.
     */
    TimeCells(Records row, int column, int dateColumn, LogOptions options) {
        boolean inUtc = column != LogColumns.ABSENT
                && ColumnSynonyms.isInUtc(row.heading().names().get(column));
        this.row = row;
        this.column = column;
        this.dateColumn = dateColumn;
        ZoneOffset assumed = inUtc ? ZoneOffset.UTC : null;
        this.parser = new TimeParser(options.get(LogOptions.ZONE), assumed);
        this.iso = new IsoTimes(options.get(LogOptions.ZONE), assumed);
    }

    /** Returns the current row's time, which is no time if the cell holds none. */
    TimeParser.Readings read() {
        long time = iso.parse(cell, row.copyText(column, cell));
        return time == TimeParser.NONE ? parse(text()) : new TimeParser.Readings(time, time, time);
    }

    /** Returns the current row's time as it is written. */
    String text() {
        String text = row.text(column);
        boolean mayBeClock = dateColumn != LogColumns.ABSENT && text.lastIndexOf(':', 2) > 0;
        return mayBeClock && CLOCK_ALONE.matcher(text).matches() ? row.text(dateColumn) + " " + text : text;
    }

    private TimeParser.Readings parse(String text) {
        // A date and a clock from two columns may be of the ISO form together.
        long time = dateColumn == LogColumns.ABSENT ? TimeParser.NONE : iso.parse(text.toCharArray(), text.length());
        return time == TimeParser.NONE ? parser.parse(text) : new TimeParser.Readings(time, time, time);
    }

    /** Returns the current row's time, which may be missing. */
    TimeParser.Readings readOptional() {
        if (column == LogColumns.ABSENT
                || row.isMissing(column)
                || row.text(column).equals("0")) {
            return TimeParser.Readings.NO_TIME;
        }
        TimeParser.Readings read = read();
        require(read);
        // Databases write the start of 1970 for a time that they do not know.
        return !read.isAmbiguous() && read.dayFirst() < TimeParser.SECONDS_PER_DAY ? TimeParser.Readings.NO_TIME : read;
    }

    /** Throws a {@link DataException} if the current row's cell was read as no time. */
    void require(TimeParser.Readings read) {
        if (!read.isTime()) {
            throw row.error(
                    column,
                    Messages.quote(row.text(column))
                            + " is not a time; write it like 2024-03-31 14:30, 20240331 or 31/03/2024,"
                            + " or as seconds or milliseconds since 1970");
        }
    }
}
