package dev.ansatz.core.model;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Statistics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns values outside their column's {@link PlausibleRange} into missing values. A single one would otherwise decide
 * the column's scale, and flatten all the real values.
 *
 * @param ranges the range of each numeric feature
 * @param flagged the features whose codes are associated with the label; each is followed by a 0/1 feature that marks
 *     them
 */
record WildValues(Map<String, PlausibleRange> ranges, List<String> flagged) implements TableStep {
    static final ModelFormat<WildValues> FORMAT =
            ModelFormat.of("wild-values", 1, WildValues.class, WildValues::write, (fields, report) -> read(fields));

    /** The z-score from which some rows' labels differ significantly from the others'. */
    private static final double SIGNIFICANT = 3.5;

    /** The fewest rows whose labels count as evidence, unless they are a whole class. */
    private static final int FEWEST_INFORMATIVE_ROWS = 2;

    /**
     * Learns the range of each numeric feature. Extreme values that are associated with the label are real. Without a
     * label, more than a few are taken for a cluster of their own. In a series a spike may be the very event to find,
     * so there only codes are excluded.
     */
    static WildValues fit(Table table, Input<?> input, Run run) {
        List<Column> numeric = table.columns(Role.FEATURE).stream()
                .filter(column -> !column.isText() && !column.isKept())
                .toList();
        int mostWild = input.isSequential() ? 0 : input.needsLabel() ? table.size() : Math.max(3, table.size() / 500);
        List<PlausibleRange> found = Parallel.map(run, numeric.size(), i -> {
            double[] values = numeric.get(i).numbers();
            PlausibleRange range = PlausibleRange.of(values, mostWild);
            return input.needsLabel() ? openedWhereInformative(range, values, table, input) : range;
        });
        Map<String, PlausibleRange> ranges = new LinkedHashMap<>();
        IntStream.range(0, numeric.size())
                .forEach(i -> ranges.put(numeric.get(i).name(), found.get(i)));
        ranges.values().removeIf(PlausibleRange.ANY::equals);
        List<String> flagged = numeric.stream()
                .filter(column -> input.needsLabel()
                        && predictsLabel(
                                excludedRows(column, ranges.getOrDefault(column.name(), PlausibleRange.ANY)),
                                table,
                                input))
                .map(Column::name)
                .toList();
        return new WildValues(ranges, flagged);
    }

    /** Returns the column without its excluded values. */
    private static Column masked(Column column, PlausibleRange range) {
        double[] values = Arrays.stream(column.numbers())
                .map(value -> range.excludes(value) ? Double.NaN : value)
                .toArray();
        return Column.ofNumbers(column.name(), values).withRole(column.role());
    }

    /** Returns the rows whose values the range excludes. */
    static int[] excludedRows(Column column, PlausibleRange range) {
        // A loop, since this runs over every cell before the compiler has seen a stream.
        IntStream.Builder rows = IntStream.builder();
        double[] values = column.numbers();
        for (int row = 0; row < values.length; row++) {
            if (range.excludes(values[row])) {
                rows.add(row);
            }
        }
        return rows.build().toArray();
    }

    /** Says where the excluded values are. The values themselves stay out of it, since notices are saved. */
    static String notice(Table table, Column column, int[] rows) {
        return "column " + Messages.quote(column.name()) + (rows.length > 1 ? ", several rows such as" : ",") + " line "
                + table.lineInFile(rows[0])
                + ": a value far from all others, such as a code for 'missing' or a typing error, counts as missing"
                + " (option `keep` leaves a column as it is)";
    }

    /** Returns the error for an excluded value, where missing values are refused. */
    static DataException refusal(Table table, Column column, int row) {
        return new DataException(table.where(row, column) + ": " + Messages.quote(column.text(row))
                + " lies far from all other values, like a code for 'missing' or a typing error; correct it,"
                + " or name the column with option `keep`");
    }

    @Override
    public Table transform(Table features) {
        Table noticed = features;
        List<Column> columns = new ArrayList<>();
        for (Column column : features.columns()) {
            PlausibleRange range = column.isKept() ? null : ranges.get(column.name());
            int[] rows = range == null ? new int[0] : excludedRows(column, range);
            if (range == null || rows.length == 0) {
                columns.add(column);
            } else {
                columns.add(masked(column, range));
                noticed = noticed.withNotice(notice(features, column, rows));
            }
            if (flagged.contains(column.name())) {
                double[] marks = new double[column.size()];
                Arrays.stream(rows).forEach(row -> marks[row] = 1);
                columns.add(Column.ofNumbers(flagName(column.name()), marks));
            }
        }
        return noticed.withColumns(columns);
    }

    /**
     * Refuses what {@link #transform} would make missing.
     *
     * @throws DataException with the line and column of the first such value
     */
    void requireNoneIn(Table features) {
        ranges.forEach((name, range) -> {
            Column column = features.column(name);
            int[] rows = excludedRows(column, range);
            if (rows.length > 0) {
                throw refusal(features, column, rows[0]);
            }
        });
    }

    @Override
    public List<String> namesAfter(List<String> names) {
        if (!new HashSet<>(names).containsAll(ranges.keySet())) {
            throw new IllegalArgumentException("a step expects the features " + Messages.list(ranges.keySet())
                    + ", but gets " + Messages.list(names));
        }
        return names.stream()
                .flatMap(name -> flagged.contains(name) ? Stream.of(name, flagName(name)) : Stream.of(name))
                .toList();
    }

    private static String flagName(String feature) {
        return feature + " is a code";
    }

    private static PlausibleRange openedWhereInformative(
            PlausibleRange range, double[] values, Table table, Input<?> input) {
        PlausibleRange opened = range;
        for (boolean below : new boolean[] {true, false}) {
            int[] rows = IntStream.range(0, values.length)
                    .filter(row -> range.isWild(values[row], below))
                    .toArray();
            if (predictsLabel(rows, table, input)) {
                opened = opened.open(below);
            }
        }
        return opened;
    }

    /** Tells whether the labels of these rows differ from the others' by more than chance. */
    private static boolean predictsLabel(int[] rows, Table table, Input<?> input) {
        return rows.length > 0
                && (input == Input.TARGETS ? shiftsTarget(rows, table.targets()) : favoursAClass(rows, table.labels()));
    }

    private static boolean favoursAClass(int[] rows, List<String> labels) {
        return Arrays.stream(rows).mapToObj(labels::get).distinct().anyMatch(label -> {
            long hits = Arrays.stream(rows)
                    .filter(row -> labels.get(row).equals(label))
                    .count();
            double[] indicator = labels.stream()
                    .mapToDouble(other -> other.equals(label) ? 1 : 0)
                    .toArray();
            int classSize = Collections.frequency(labels, label);
            return hits >= Math.min(FEWEST_INFORMATIVE_ROWS, classSize) && shiftsTarget(rows, indicator);
        });
    }

    /** A z-test of the mean of some rows, drawn without replacement, against the mean of all. */
    private static boolean shiftsTarget(int[] rows, double[] targets) {
        double shift =
                Arrays.stream(rows).mapToDouble(row -> targets[row]).average().orElseThrow()
                        - Arrays.stream(targets).average().orElseThrow();
        double standardError =
                Statistics.standardDeviation(targets).orElse(0) * Math.sqrt(1.0 / rows.length - 1.0 / targets.length);
        return Math.abs(shift) > SIGNIFICANT * standardError;
    }

    private Fields write() {
        return Fields.empty()
                .with("low", finite(PlausibleRange::low))
                .with("high", finite(PlausibleRange::high))
                .with("codeLow", finite(PlausibleRange::codeLow))
                .with("codeHigh", finite(PlausibleRange::codeHigh))
                .with("flagged", flagged);
    }

    /** Returns one kind of limit by column, for the columns that have it. */
    private Fields finite(ToDoubleFunction<PlausibleRange> limit) {
        Map<String, Double> limits = new LinkedHashMap<>();
        ranges.forEach((name, range) -> limits.put(name, limit.applyAsDouble(range)));
        limits.values().removeIf(value -> value.isInfinite());
        return Fields.of(limits);
    }

    private static WildValues read(Fields fields) {
        List<Fields> limits = Stream.of("low", "high", "codeLow", "codeHigh")
                .map(fields::child)
                .toList();
        Map<String, PlausibleRange> ranges = new LinkedHashMap<>();
        limits.stream()
                .flatMap(byColumn -> byColumn.entries().keySet().stream())
                .forEach(name -> ranges.put(
                        name,
                        new PlausibleRange(
                                limit(limits.get(0), name, Double.NEGATIVE_INFINITY),
                                limit(limits.get(1), name, Double.POSITIVE_INFINITY),
                                limit(limits.get(2), name, Double.NEGATIVE_INFINITY),
                                limit(limits.get(3), name, Double.POSITIVE_INFINITY))));
        return new WildValues(ranges, fields.has("flagged") ? fields.texts("flagged") : List.of());
    }

    private static double limit(Fields byColumn, String name, double otherwise) {
        return byColumn.has(name) ? byColumn.number(name) : otherwise;
    }
}
