package dev.ansatz.core.internal.read.dialect;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.NumberSyntax;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.ReadOptions;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Decides whether a line names the columns, by comparing it with the lines below it. */
final class HeaderGuess {
    private static final int SHORTEST_AXIS = 3;

    /** What stands in a row of data for a number: a spoilt one, a dash, or a remark such as n.d., not detected. */
    private static final Pattern NO_UNIT = Pattern.compile(
            "(?i)[-+<>~]?\\p{Sc}?[.,]?\\d.*|[-–—.*x]+|n\\.?[dacr]\\.?|<?(b?dl|lo[dq])|none|missing|unknown|tbd");

    private final List<CellRow> below;
    private final ReadOptions options;
    private final Decimals decimals;
    private final int[] numberColumns;
    private final int[] wordColumns;

    HeaderGuess(List<CellRow> below, int firstColumn, int width, ReadOptions options, Decimals decimals) {
        this.below = below;
        this.options = options;
        this.decimals = decimals;
        int[] balance = IntStream.range(0, width).map(this::numbersLessWords).toArray();
        this.numberColumns = IntStream.range(firstColumn, width)
                .filter(column -> balance[column] > 0)
                .toArray();
        this.wordColumns = IntStream.range(firstColumn, width)
                .filter(column -> balance[column] < 0)
                .toArray();
    }

    boolean hasWordsOverNumbers(CellRow line) {
        return Arrays.stream(numberColumns).anyMatch(column -> isWord(line, column));
    }

    /**
     * Tells whether a line is the header. It first settles the decimal mark from the lines below, since a numeric
     * header has to be read with it.
     */
    boolean isHeader(CellRow line) {
        List<String> cells =
                IntStream.range(0, line.count()).mapToObj(line::text).toList();
        Set<Integer> asText = options.get(ReadOptions.TEXT_COLUMNS).stream()
                .map(name -> Names.find(name, cells))
                .collect(Collectors.toSet());
        decimals.settle(
                below,
                Arrays.stream(numberColumns)
                        .filter(column -> !asText.contains(column))
                        .toArray());
        if (options.find(ReadOptions.HEADER).isPresent()) {
            return options.get(ReadOptions.HEADER);
        }
        if (hasExpectedNames(cells) || isNumberedByPandas(cells)) {
            return true;
        }
        if (below.isEmpty()) {
            return Arrays.stream(line.filled()).noneMatch(cell -> NumberSyntax.isNumber(line, cell));
        }
        int[] numeric = Arrays.stream(numberColumns)
                .filter(column -> NumberSyntax.isNumber(line, column))
                .toArray();
        if (numeric.length > 0) {
            long words = Arrays.stream(numberColumns)
                    .filter(column -> isWord(line, column))
                    .count();
            return words > numeric.length || isNumericHeader(line, numeric);
        }
        return hasWordsOverNumbers(line)
                || (wordColumns.length > 0 && Arrays.stream(wordColumns).noneMatch(column -> recurs(line, column)));
    }

    /**
     * Tells whether a line below the header describes the columns further, as a row of units does. It has a word over
     * some column of numbers, no number over any, and none of the categories that come below it.
     */
    boolean isSubheader(CellRow line) {
        List<CellRow> others =
                below.stream().filter(other -> other.number() > line.number()).toList();
        return hasWordsOverNumbers(line)
                && Arrays.stream(numberColumns).noneMatch(column -> NumberSyntax.isNumber(line, column))
                && IntStream.range(0, line.count())
                        .filter(column -> !line.isMissing(column))
                        .noneMatch(column -> others.stream()
                                .anyMatch(other -> other.text(column).equals(line.text(column))))
                && Arrays.stream(numberColumns)
                        .filter(column -> isWord(line, column))
                        .anyMatch(column -> !NO_UNIT.matcher(line.text(column)).matches())
                && Arrays.stream(wordColumns)
                        .noneMatch(column -> line.text(column).matches("\\d.*"));
    }

    /** Tells whether a line is what pandas writes over unnamed columns: an empty cell over the index, then 0, 1, 2. */
    private boolean isNumberedByPandas(List<String> cells) {
        return cells.size() > 1
                && IntStream.range(0, cells.size())
                        .allMatch(i -> cells.get(i).equals(i == 0 ? "" : Integer.toString(i - 1)))
                && !below.isEmpty()
                && below.stream().noneMatch(line -> line.isEmpty(0));
    }

    /** Tells whether a line's numbers name the columns, as wavelengths, years, or the 0, 1, 2 of pandas do. */
    private boolean isNumericHeader(CellRow line, int[] numeric) {
        boolean hasWords = hasWordsOverNumbers(line);
        double[] values = Arrays.stream(numeric)
                .mapToDouble(column -> decimals.parse(line, column))
                .toArray();
        boolean namesAColumn =
                hasWords || Arrays.stream(wordColumns).anyMatch(column -> isAloneAmongClasses(line, column));
        boolean axis = isMonotonic(values);
        boolean longAxis = axis && values.length >= SHORTEST_AXIS;
        boolean standsOut = axis && standsOut(line, numeric);
        if (namesAColumn && (standsOut || longAxis)) {
            return true;
        }
        if (longAxis && isOnlyEvenLine(values, numeric) && (standsOut || isCounting(values))) {
            return true;
        }
        if (hasWords || (longAxis && standsOut) || (namesAColumn && axis)) {
            throw new DataException(line.where()
                    + " could be the names of the columns or a row of data;"
                    + " say which with option `header=yes` or option `header=no`");
        }
        return false;
    }

    private boolean hasExpectedNames(List<String> cells) {
        ToIntFunction<String> find = Names.matcher(cells);
        return !options.get(ReadOptions.EXPECTED_NAMES).isEmpty()
                && options.get(ReadOptions.EXPECTED_NAMES).stream().allMatch(name -> find.applyAsInt(name) >= 0);
    }

    /** Tells whether most of the line's values lie far outside the range of their columns. */
    private boolean standsOut(CellRow line, int[] columns) {
        long outside = Arrays.stream(columns)
                .filter(column -> {
                    var seen = below.stream()
                            .mapToDouble(other -> decimals.parse(other, column))
                            .filter(Double::isFinite)
                            .summaryStatistics();
                    // A few rows say little about a range, so the margin is wide for them.
                    double size = Math.max(Math.abs(seen.getMin()), Math.abs(seen.getMax()));
                    double margin = seen.getMax() - seen.getMin() + 10 * size / (seen.getCount() * seen.getCount());
                    double value = decimals.parse(line, column);
                    return value > seen.getMax() + margin || value < seen.getMin() - margin;
                })
                .count();
        return 2 * outside > columns.length;
    }

    private boolean isAloneAmongClasses(CellRow line, int column) {
        long classes =
                below.stream().map(other -> other.text(column)).distinct().count();
        return !line.isMissing(column) && 2 * classes <= below.size() && !recurs(line, column);
    }

    private boolean recurs(CellRow line, int column) {
        return !line.isEmpty(column)
                && below.stream().anyMatch(other -> other.text(column).equals(line.text(column)));
    }

    private int numbersLessWords(int column) {
        return below.stream()
                .limit(200)
                .filter(line -> !line.isMissing(column))
                .mapToInt(line -> NumberSyntax.isNumber(line, column) ? 1 : -1)
                .sum();
    }

    private boolean isOnlyEvenLine(double[] values, int[] columns) {
        return isEvenlySpaced(values)
                && below.stream()
                        .map(other -> Arrays.stream(columns)
                                .mapToDouble(column -> decimals.parse(other, column))
                                .toArray())
                        .noneMatch(row -> isMonotonic(row) && isEvenlySpaced(row));
    }

    /** Allows for rounding, as in 850, 852.02, 854.04, 856.1. */
    private static boolean isEvenlySpaced(double[] values) {
        double step = (values[values.length - 1] - values[0]) / (values.length - 1);
        return IntStream.range(1, values.length)
                .allMatch(i -> Math.abs(values[i] - values[i - 1] - step) <= 0.1 * Math.abs(step));
    }

    private static boolean isCounting(double[] values) {
        return (values[0] == 0 || values[0] == 1)
                && IntStream.range(0, values.length).allMatch(i -> values[i] == values[0] + i);
    }

    private static boolean isMonotonic(double[] values) {
        return IntStream.range(1, values.length).allMatch(i -> values[i] > values[i - 1])
                || IntStream.range(1, values.length).allMatch(i -> values[i] < values[i - 1]);
    }

    private static boolean isWord(CellRow line, int cell) {
        return !line.isMissing(cell) && !NumberSyntax.isNumber(line, cell);
    }
}
