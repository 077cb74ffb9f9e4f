package dev.ansatz.core.internal.read;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.BatchBuilder;
import dev.ansatz.core.internal.read.cells.Cells;
import dev.ansatz.core.internal.read.cells.DoubleList;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.internal.read.cells.RowBatch;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.internal.read.dialect.CellTable;
import dev.ansatz.core.internal.read.dialect.Notations;
import dev.ansatz.core.internal.read.dialect.Stretch;
import dev.ansatz.core.internal.read.fields.FieldTable;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Content;
import dev.ansatz.core.toolkit.io.DataFile;
import dev.ansatz.core.toolkit.io.DataFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Reads several files as one table. Columns are matched by name, and what each holds is decided from all files.
 *
 * <p>The lines of a batch are counted on through the files, so that they rise; {@link #starts} leads back.
 */
public final class JoinedFiles {
    private final DataFiles files;
    private final ReadOptions options;
    private final Set<String> partitionColumns = new LinkedHashSet<>();
    private final List<String> notices;
    private final Set<String> noticed = new HashSet<>();
    private final List<String> empty = new ArrayList<>();
    private final double[] starts;
    private final JoinedHeading joined;
    private final Map<String, JoinedColumn> columns = new HashMap<>();
    private final Notations notations = new Notations();
    private DoubleList lines = new DoubleList();
    private double lastLine;

    public JoinedFiles(DataFiles files, ReadOptions options) {
        this.files = files;
        // Joining fills in every zero, so each file must be sized with its zeros.
        this.options = options.with(ReadOptions.SPARSE_BATCHES, false);
        this.notices = new ArrayList<>(files.notices());
        this.starts = new double[files.files().size()];
        Arrays.fill(starts, Double.POSITIVE_INFINITY);
        files.files()
                .forEach(file -> partitionColumns.addAll(file.partitionValues().keySet()));
        this.joined = new JoinedHeading(files.name(), partitionColumns, notices);
    }

    /** Returns for each file what has been added to its lines, or infinity if it has not been reached. */
    public double[] starts() {
        return starts.clone();
    }

    /** Hands over the rows in batches of about this many cells. */
    public void forEachBatch(long mostCells, Consumer<RowBatch> consumer) {
        for (int index = 0; index < starts.length; index++) {
            Path path = files.files().get(index).path();
            starts[index] = lastLine;
            try (Content content = Content.of(path)) {
                if (content.source().peek(1).length > 0) {
                    read(index, Formats.open(content, options), mostCells, consumer);
                }
            } catch (IOException failure) {
                throw new DataException("cannot read " + path + ": " + Messages.reason(failure), failure);
            }
            if (lastLine == starts[index]) {
                empty.add(files.files().get(index).name());
            }
        }
        if (columns.isEmpty()) {
            throw new DataException("no file of " + files.name() + " has rows");
        }
        if (!empty.isEmpty()) {
            notices.add(files.name() + ": there are no rows in " + Messages.list(empty));
        }
        if (lines.size() > 0) {
            consumer.accept(finish());
        }
    }

    private void read(int index, RowBatches batches, long mostCells, Consumer<RowBatch> consumer) throws IOException {
        Stretch whole = batches instanceof CellTable table ? table.upTo(Stretch.END) : null;
        for (RowBatch batch = batches.next(mostCells); batch != null; batch = batches.next(mostCells)) {
            if (whole != null) {
                notations.addMark(batch.heading().source(), whole.outcome().mark());
            }
            add(index, batch, batches instanceof FieldTable);
            if ((long) lines.size() * columns.size() >= mostCells && hasExpectedNames()) {
                consumer.accept(finish());
            }
        }
    }

    /** Tells whether the columns that a model needs have appeared, as far as a later file could still bring them. */
    private boolean hasExpectedNames() {
        ToIntFunction<String> find = Names.matcher(joined.names());
        return !joined.mayGrow()
                || options.get(ReadOptions.EXPECTED_NAMES).stream().allMatch(name -> find.applyAsInt(name) >= 0);
    }

    private void add(int index, RowBatch batch, boolean selfDescribing) {
        DataFile file = files.files().get(index);
        Heading heading = batch.heading();
        int rows = batch.lines().size();
        // A notice that many files share is given for the first of them.
        heading.notices().stream()
                .filter(notice -> noticed.add(notice.replace(heading.source(), "")))
                .forEach(notices::add);
        Map<String, Cells> given = new LinkedHashMap<>();
        List<String> own = joined.add(heading, selfDescribing);
        notations.addSigns(heading.source(), own, Notations.signsOf(batch.columns()));
        for (int column = 0; column < own.size(); column++) {
            given.put(own.get(column), batch.columns().get(column));
        }
        for (String name : partitionColumns) {
            given.putIfAbsent(name, JoinedColumn.repeated(file.partitionValues().getOrDefault(name, ""), rows));
        }
        for (String name : joined.names()) {
            columns.computeIfAbsent(name, unseen -> new JoinedColumn(lines.size(), heading.isZeroIfAbsent(name)))
                    .add(given.get(name), rows);
        }
        for (int row = 0; row < rows; row++) {
            lastLine = starts[index] + batch.lines().get(row);
            lines.add(lastLine);
        }
        double bytes = 8.0 * lines.size()
                + columns.values().stream().mapToDouble(JoinedColumn::bytes).sum();
        Limits.requireRoom(files.name(), bytes, (index + 1.0) / starts.length);
    }

    private RowBatch finish() {
        Heading heading = joined.heading();
        List<String> names = heading.names();
        Set<Integer> text = BatchBuilder.textColumns(heading, options);
        List<Cells> cells = IntStream.range(0, names.size())
                .mapToObj(column ->
                        Objects.requireNonNull(columns.get(names.get(column))).finish(text.contains(column)))
                .toList();
        RowBatch batch = new RowBatch(heading, cells, lines);
        lines = new DoubleList();
        columns.replaceAll((name, old) -> new JoinedColumn(0, heading.isZeroIfAbsent(name)));
        return batch;
    }
}
