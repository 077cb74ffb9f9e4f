package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.read.Records;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads the attributes in the rows of one file, be it of the log or of the users table. */
public final class AttributeCells {
    /** Digits with a leading zero are a code, and no number. */
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,17})(\\.\\d+)?([Ee][-+]?\\d\\d?)?");

    private static final Pattern WITH_MARKS = Pattern.compile("(?=.*\\d)(?=.*\\D)[-+\\d.,'\\h\\p{Sc}]+");

    private final Records row;
    private final int[] columns;
    private final List<Function<String, String>> readers;

    /** Takes the column of each attribute, or {@link LogColumns#ABSENT}. */
    AttributeCells(Records row, int[] columns) {
        this.row = row;
        this.columns = columns;
        this.readers = Arrays.stream(columns)
                .<Function<String, String>>mapToObj(column -> new Memo<>(text -> read(column, text)))
                .toList();
    }

    /** Returns the number that an attribute's value is, or NaN. */
    public static double numberOf(String value) {
        return NUMBER.matcher(value).matches() ? Double.parseDouble(value) : Double.NaN;
    }

    /** Offers the current row's values to a user, as those of a time. */
    void addTo(UserHistory history, long time) {
        for (int attribute = 0; attribute < columns.length; attribute++) {
            if (columns[attribute] != LogColumns.ABSENT) {
                UserAttributes known = history.attributes(columns.length);
                if (known.isOpen(attribute, time)) {
                    known.offer(attribute, time, readers.get(attribute).apply(row.text(columns[attribute])));
                }
            }
        }
    }

    /** Returns the current cell in one spelling: folded text, a number with a decimal point, or "" if it is missing. */
    private String read(int column, String text) {
        if (row.isMissing(column)) {
            // These two letters also stand for Namibia and North America.
            boolean isPlace =
                    ColumnSynonyms.key(row.heading().names().get(column)).matches(".*(country|region|continent).*");
            return isPlace && text.equals("NA") ? "na" : "";
        }
        if (WITH_MARKS.matcher(text).matches()) {
            try {
                return NumberText.shortest(row.amount(column));
            } catch (DataException noNumber) {
                // A version such as 1.2.3 is text.
                return text;
            }
        }
        return Names.fold(text);
    }
}
