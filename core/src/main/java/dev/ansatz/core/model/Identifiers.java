package dev.ansatz.core.model;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.internal.Statistics;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.PrimitiveIterator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Recognises the columns that name or date a row instead of describing it. As features they would give away the order
 * of the file, and with it often the class, and they would put personal data into the model.
 */
final class Identifiers {
    /** With fewer different values, a column may well hold categories or measurements. */
    private static final int FEWEST_VALUES = 10;

    private static final int FEWEST_UNIQUE_TEXTS = 5;

    /** A value that at most this many rows share is too rare to learn from. */
    private static final int RARE = 4;

    /** An id may stand for several rows, such as a patient's visits. With more rows it is a category. */
    private static final int MOST_ROWS_PER_ID = 20;

    /** If measurements would have this many ties on average, a column without any has a chance of under 1 %. */
    private static final double TELLING_TIES = 5;

    private static final Pattern ID_NAME = Pattern.compile("(.* )?(id|uuid|mrn)|id .*"
            + "|(row|record|case|sample|serial|subject|patient|participant)( ?(id|no|nr|num|number))?");
    private static final Pattern COUNTER_NAME = Pattern.compile("no|nr|idx|index|key|sequence|run|trial");
    private static final Pattern TIME_NAME = Pattern.compile("(.* )?(timestamp|datetime|date)( .*)?|timestep"
            + "|(t|ts|time|step|tick|frame|epoch|year|month|week|day|hour|minute|second|sec|ms)s?"
            + "( (s|ms|us|ns|ps|sec|min|h|utc|stamp|step))?");
    private static final Pattern DATE =
            Pattern.compile("\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4}|\\d{4}-\\d\\d\\b|\\d\\d?:\\d\\d");

    private Identifiers() {}

    /** Tells whether nearly all of a text column's values are too rare to learn from, as names and addresses are. */
    static boolean isNearlyUnique(Column text) {
        Collection<Long> counts = text.texts().stream()
                .filter(value -> !value.isEmpty())
                .collect(Collectors.groupingBy(value -> value, Collectors.counting()))
                .values();
        long rows = counts.stream().mapToLong(count -> count).sum();
        long rare = counts.stream()
                .filter(count -> count <= RARE)
                .mapToLong(count -> count)
                .sum();
        boolean namedAsId = hasIdName(text) && rows <= (long) MOST_ROWS_PER_ID * counts.size();
        return counts.size() == rows
                ? rows >= FEWEST_UNIQUE_TEXTS
                : counts.size() >= FEWEST_VALUES && (rare >= 0.9 * rows || namedAsId);
    }

    /** Tells whether a column of whole numbers is called an id, and has nearly as many values as one would. */
    static boolean isNumericId(Column column) {
        boolean counter = COUNTER_NAME.matcher(words(column)).matches();
        if (!(counter || hasIdName(column)) || !isWhole(column)) {
            return false;
        }
        long values = Arrays.stream(column.numbers()).distinct().count();
        return values >= FEWEST_VALUES && column.size() <= (counter ? 1 : MOST_ROWS_PER_ID) * values;
    }

    /**
     * Tells whether a column numbers or dates the rows, whatever its name. It rises or falls with every row, and its
     * values are whole and so dense that measurements would have had ties: n values drawn from a range R have about n²
     * / 2R of them.
     */
    static boolean followsTheRows(Column column) {
        int rows = column.size();
        if (rows < FEWEST_VALUES || !isMonotone(column, IntStream.range(0, rows), true)) {
            return false;
        }
        double typicalStep =
                Statistics.median(steps(column, IntStream.range(0, rows).toArray()));
        // The median of random steps is ln 2 times their mean, which a few jumps in the numbering cannot inflate.
        boolean dense = rows * Math.log(2) / (2 * typicalStep) >= TELLING_TIES || typicalStep == 1;
        return hasTimeName(column) || (isWhole(column) && (dense || isEpochTime(column)));
    }

    /** Tells whether a numeric column is the time of the steps in these sequences of rows. */
    static boolean isTime(Column column, List<int[]> sequences) {
        boolean named = hasTimeName(column)
                || hasIdName(column)
                || COUNTER_NAME.matcher(words(column)).matches();
        if (column.size() < 3
                || !sequences.stream().allMatch(rows -> isMonotone(column, Arrays.stream(rows), !named))) {
            return false;
        }
        double[] steps = sequences.stream()
                .flatMapToDouble(rows -> Arrays.stream(steps(column, rows)))
                .toArray();
        double typical = Statistics.median(steps);
        long regular = Arrays.stream(steps)
                .filter(step -> Math.abs(step - typical) <= 1e-6 * typical)
                .count();
        return named || isEpochTime(column) || (steps.length >= FEWEST_VALUES && regular >= 0.9 * steps.length);
    }

    /** Tells whether every text of a column is a date or a time of day, such as 2024-01-31 or 23:59. */
    static boolean isDate(Column text) {
        return IntStream.range(0, text.size())
                .allMatch(row ->
                        text.isMissing(row) || DATE.matcher(text.text(row)).lookingAt());
    }

    /** Tells whether a column is called an id and holds each of its values in one run of rows, several rows long. */
    static boolean separatesSequences(Column column) {
        if (!hasIdName(column) && !words(column).matches("sequence|run|trial|trajectory")) {
            return false;
        }
        List<String> texts = column.texts();
        long runs = 1
                + IntStream.range(1, texts.size())
                        .filter(row -> !texts.get(row).equals(texts.get(row - 1)))
                        .count();
        return !texts.contains("") && runs == new HashSet<>(texts).size() && 2 * runs <= texts.size();
    }

    private static boolean hasIdName(Column column) {
        return ID_NAME.matcher(words(column)).matches();
    }

    private static boolean hasTimeName(Column column) {
        return TIME_NAME.matcher(words(column)).matches();
    }

    /** Returns "patient id" for the names patient_id, PatientID and Patient-Id. */
    private static String words(Column column) {
        return column.name()
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})|[^\\p{L}\\p{N}]+", " ")
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    private static boolean isWhole(Column column) {
        return IntStream.range(0, column.size())
                .allMatch(row -> column.isMissing(row) || column.number(row) == Math.rint(column.number(row)));
    }

    /** Seconds, or milli-, micro- or nanoseconds, since 1970, for the years 2001 to 2065. */
    private static boolean isEpochTime(Column column) {
        return DoubleStream.of(1e9, 1e12, 1e15, 1e18)
                .anyMatch(unit -> DoubleStream.of(column.number(0), column.number(column.size() - 1))
                        .allMatch(value -> value >= unit && value < 3 * unit));
    }

    private static boolean isMonotone(Column column, IntStream rows, boolean strictly) {
        PrimitiveIterator.OfDouble values =
                rows.mapToDouble(column::number).filter(Double::isFinite).iterator();
        if (!values.hasNext()) {
            return false;
        }
        double direction = 0;
        double last = values.nextDouble();
        while (values.hasNext()) {
            double value = values.nextDouble();
            double sign = Math.signum(value - last);
            if (sign * direction < 0 || (strictly && sign == 0)) {
                return false;
            }
            direction = sign == 0 ? direction : sign;
            last = value;
        }
        return direction != 0;
    }

    private static double[] steps(Column column, int[] rows) {
        return IntStream.range(1, rows.length)
                .mapToDouble(i -> Math.abs(column.number(rows[i]) - column.number(rows[i - 1])))
                .toArray();
    }
}
