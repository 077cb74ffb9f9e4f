package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.read.Records;
import java.time.ZoneOffset;

/** Reads a file's column of times. */
final class TimeCells {
    private final Records row;
    private final int column;
    private final TimeParser parser;

    /** Takes the index of the column, which may be {@link LogColumns#ABSENT}. */
    TimeCells(Records row, int column, LogOptions options) {
        boolean inUtc = column != LogColumns.ABSENT
                && ColumnSynonyms.isInUtc(row.heading().names().get(column));
        this.row = row;
        this.column = column;
        this.parser = new TimeParser(options.get(LogOptions.ZONE), inUtc ? ZoneOffset.UTC : null);
    }

    TimeParser.Readings parse(String text) {
        return parser.parse(text);
    }

    /** Returns the current row's time, which may be missing. */
    TimeParser.Readings readOptional() {
        if (column == LogColumns.ABSENT
                || row.isMissing(column)
                || row.text(column).equals("0")) {
            return TimeParser.Readings.NO_TIME;
        }
        TimeParser.Readings read = parse(row.text(column));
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
