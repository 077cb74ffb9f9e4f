package dev.ansatz.core.internal.read.text;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.Cells;
import dev.ansatz.core.internal.read.cells.ColumnBuilder;
import dev.ansatz.core.internal.read.cells.DoubleList;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.internal.read.cells.NumberSyntax;
import dev.ansatz.core.internal.read.cells.RowBatch;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Source;
import dev.ansatz.core.toolkit.math.SparseRows;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads lines of the form {@code label index:value ...}. Index i becomes the column xi, so files that count from 0 and
 * from 1 both work, and the label becomes the last column. The query of a ranking file, {@code qid:7}, becomes a first
 * column that is no feature. The columns of a wide file with few values leave out their zeros.
 */
public final class Libsvm implements RowBatches {
    private static final Pattern PAIR = Pattern.compile("(\\d+|qid):[^:,;]+");
    private static final String QUERY = "qid";
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern NUMBERED = Pattern.compile("x\\d{1,6}");

    /** Rows stay sparse if they have more columns than this, and at most one cell in ten is given. */
    private static final int WIDEST_DENSE = 1000;

    private static final int CELLS_PER_VALUE = 10;

    /** An index and a value, in the row as it is read and in the column. */
    private static final int BYTES_PER_VALUE = 24;

    private final Source source;
    private final boolean mayStaySparse;
    private final TextLines lines;

    /** The names that a model from another format expects, to be given to the indices in order; or none. */
    private final List<String> foreignNames;

    /** The lowest and highest index that a model expects; the first is −1 if none is expected. */
    private final int modelStart;

    private final int modelEnd;

    /** The indices of the current line. */
    private final BitSet given = new BitSet();

    private boolean sawZero;
    private boolean sawQuery;
    private int lowestIndex = 1;
    private int highestIndex;
    private long valuesInBatch;

    private record Row(String label, String query, int[] indices, double[] values, int line) {}

    public Libsvm(Source source, TextLines lines, ReadOptions options) {
        this.source = source;
        this.lines = lines;
        this.mayStaySparse = options.get(ReadOptions.WHOLE) || options.get(ReadOptions.SPARSE_BATCHES);
        boolean numbered = options.get(ReadOptions.EXPECTED_NAMES).stream().allMatch(NUMBERED.asMatchPredicate());
        this.foreignNames = numbered ? List.of() : options.get(ReadOptions.EXPECTED_NAMES);
        if (numbered) {
            // A column that is zero in every row of this file must still be there for the model.
            options.get(ReadOptions.EXPECTED_NAMES).forEach(name -> include(Integer.parseInt(name.substring(1))));
        }
        this.modelStart = numbered && !options.get(ReadOptions.EXPECTED_NAMES).isEmpty() ? lowestIndex : -1;
        this.modelEnd = highestIndex;
    }

    /** Tells whether a text is in this format, by its first line with more than a label. */
    public static boolean starts(String sample) {
        return sample.lines()
                .map(Libsvm::words)
                .filter(words -> words.length > 1 || (words.length == 1 && !words[0].matches("[-+.\\d]*")))
                .limit(1)
                .anyMatch(words -> words.length > 1
                        && !words[0].matches(".*[,;|].*")
                        && Arrays.stream(words, 1, Math.min(words.length, 20)).allMatch(PAIR.asMatchPredicate()));
    }

    @Override
    public @Nullable RowBatch next(long mostCells) throws IOException {
        List<Row> rows = new ArrayList<>();
        valuesInBatch = 0;
        while (rows.isEmpty() || cells(rows.size() + 1) <= mostCells) {
            String line = lines.next('#');
            if (line == null) {
                break;
            }
            rows.add(row(words(line)));
            if (!Limits.hasRoom(bytes(rows.size()))) {
                throw noRoom(rows.size());
            }
        }
        return rows.isEmpty() ? null : batchOf(rows);
    }

    private boolean staysSparse(long rows) {
        return mayStaySparse && highestIndex > WIDEST_DENSE && CELLS_PER_VALUE * valuesInBatch <= rows * highestIndex;
    }

    private double cells(long rows) {
        return staysSparse(rows - 1) ? (double) valuesInBatch + 2 * rows : rows * (highestIndex + 2.0);
    }

    private double bytes(long rows) {
        return 100.0 * rows
                + (staysSparse(rows) ? (double) BYTES_PER_VALUE * valuesInBatch : 8.0 * rows * highestIndex);
    }

    /** Returns the error for a table that is too large, sized by the lines still to come: they may widen it too. */
    private DataException noRoom(int rowsSoFar) throws IOException {
        List<Integer> further = new ArrayList<>();
        double share =
                lines.survey('#', source, line -> further.add(row(words(line)).line()));
        return Limits.noRoom(source.name(), bytes((long) rowsSoFar + further.size()), share);
    }

    private static String[] words(String line) {
        int comment = line.indexOf('#');
        return SPACES.split((comment < 0 ? line : line.substring(0, comment)).strip(), Limits.COLUMNS + 2);
    }

    private Row row(String[] words) {
        if (words[0].contains(":")) {
            throw lines.error("the line should start with its label, not with " + Messages.quote(words[0]));
        }
        boolean hasQuery = words.length > 1 && words[1].startsWith(QUERY + ":");
        sawQuery |= hasQuery;
        int firstPair = hasQuery ? 2 : 1;
        int[] indices = new int[words.length - firstPair];
        double[] values = new double[indices.length];
        valuesInBatch += indices.length;
        for (int i = 0; i < indices.length; i++) {
            String pair = words[firstPair + i];
            int colon = pair.indexOf(':');
            double index = colon < 0 ? Double.NaN : NumberSyntax.parseMachineWritten(pair.substring(0, colon));
            values[i] = NumberSyntax.parseMachineWritten(pair.substring(colon + 1));
            boolean isMissing = pair.regionMatches(true, colon, ":nan", 0, 4);
            if (!(index >= 0) || index != Math.rint(index) || (Double.isNaN(values[i]) && !isMissing)) {
                throw lines.error(Messages.quote(pair) + " is not of the form index:number");
            }
            if (index > highestIndex) {
                Limits.requireColumns(lines.where(), (long) index);
            }
            indices[i] = (int) index;
            if (given.get(indices[i])) {
                throw lines.error("the index " + indices[i] + " is given twice");
            }
            given.set(indices[i]);
            sawZero |= indices[i] == 0;
            include(indices[i]);
        }
        given.clear();
        return new Row(
                words[0], hasQuery ? words[1].substring(QUERY.length() + 1) : "", indices, values, lines.number());
    }

    private void include(int index) {
        lowestIndex = Math.min(lowestIndex, index);
        highestIndex = Math.max(highestIndex, index);
    }

    private List<Cells> sparseColumns(List<Row> rows, int width) {
        rows.forEach(row -> Arrays.setAll(row.indices(), i -> row.indices()[i] - lowestIndex));
        return Cells.ofColumns(SparseRows.of(
                width,
                rows.stream().map(Row::indices).toList(),
                rows.stream().map(Row::values).toList()));
    }

    private List<Cells> denseColumns(List<Row> rows, int width) {
        List<DoubleList> columns = Stream.generate(DoubleList::new).limit(width).toList();
        for (Row row : rows) {
            double[] dense = new double[columns.size()];
            for (int i = 0; i < row.indices().length; i++) {
                dense[row.indices()[i] - lowestIndex] = row.values()[i];
            }
            for (int column = 0; column < dense.length; column++) {
                columns.get(column).add(dense[column]);
            }
        }
        return columns.stream().map(Cells::ofNumbers).toList();
    }

    private RowBatch batchOf(List<Row> rows) {
        List<String> names = new ArrayList<>(featureNames());
        List<Cells> cells = new ArrayList<>(
                staysSparse(rows.size()) ? sparseColumns(rows, names.size()) : denseColumns(rows, names.size()));
        ColumnBuilder labels = new ColumnBuilder(false);
        rows.forEach(row -> labels.add(row.label(), NumberSyntax.parseMachineWritten(row.label())));
        names.add("label");
        cells.add(labels.finish());
        List<String> notices = new ArrayList<>(notices());
        if (sawQuery) {
            names.add(0, QUERY);
            cells.add(0, Cells.ofTexts(rows.stream().map(Row::query).toArray(String[]::new)));
            notices.add(source.name() + ": the column " + QUERY + " names each row's query, and is no feature");
        }
        List<String> distinct = Names.distinct(names, renamed -> {});
        Heading heading = new Heading(
                source.name(),
                "line",
                distinct,
                true,
                sawQuery,
                notices,
                List.of(),
                Map.of(distinct.get(distinct.size() - 1), Heading.Use.LABEL),
                1,
                true);
        return new RowBatch(
                heading, cells, DoubleList.of(rows.size(), at -> rows.get(at).line()));
    }

    private List<String> notices() {
        if (modelStart == 1 ? sawZero : modelStart == 0 && !sawZero && highestIndex == modelEnd + 1) {
            throw new DataException(source.name() + " counts its indices from " + (1 - modelStart)
                    + ", but the training file counted from " + modelStart
                    + "; write both alike (in scikit-learn: zero_based)");
        }
        if (modelStart >= 0 && highestIndex > modelEnd) {
            return List.of(source.name() + " has indices above " + modelEnd
                    + ", which training did not; they are passed over");
        }
        return foreignNames.isEmpty()
                ? List.of()
                : List.of(source.name()
                        + " has no column names, so its indices are taken as the model's features in order");
    }

    private List<String> featureNames() {
        if (foreignNames.isEmpty()) {
            return IntStream.rangeClosed(lowestIndex, highestIndex)
                    .mapToObj(index -> "x" + index)
                    .toList();
        }
        int found = highestIndex - lowestIndex + 1;
        // Without an index 0, only the last feature shows that the file does not count from 0.
        if (found > foreignNames.size() || (found < foreignNames.size() && lowestIndex > 0)) {
            throw new DataException(source.name() + " has the indices " + lowestIndex + " to " + highestIndex
                    + ", which do not settle the model's " + foreignNames.size()
                    + " named features; give a file with a header, or write the last index even where it is 0");
        }
        return foreignNames;
    }
}
