package dev.ansatz.core.internal.read.binary;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.Cells;
import dev.ansatz.core.internal.read.cells.DoubleList;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.internal.read.cells.RowBatch;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Source;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import us.hebi.matlab.mat.format.BufferAllocator;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.format.Mat5Reader;
import us.hebi.matlab.mat.types.Sources;

/** Makes a table of a MATLAB file's one matrix, with each vector of fitting length as a further column. */
public final class MatlabFile {
    private static final int MOST_NAMED = 12;

    private final String name;
    private final ReadOptions options;

    private MatlabFile(String name, ReadOptions options) {
        this.name = name;
        this.options = options;
    }

    public static RowBatches open(Source source, ReadOptions options) throws IOException {
        byte[] bytes = Limits.readAll(source);
        RowBatch table = Limits.guardLibrary(source.name(), "MATLAB file", () -> {
            List<MatlabVariable> variables = new ArrayList<>();
            GuardedHeap heap = new GuardedHeap(source.name());
            Mat5.newReader(Sources.wrap(bytes))
                    .setEntryFilter(heap::announce)
                    .setBufferAllocator(heap)
                    .disableSubsystemProcessing()
                    .readMat()
                    .getEntries()
                    .forEach(entry ->
                            MatlabVariable.in(entry.getName(), entry.getValue()).forEach(variables::add));
            // The entry without a name is where MATLAB keeps the content of objects.
            variables.removeIf(variable -> variable.name().isEmpty());
            return new MatlabFile(source.name(), options).table(variables);
        });
        Iterator<RowBatch> once = List.of(table).iterator();
        return mostCells -> once.hasNext() ? once.next() : null;
    }

    private RowBatch table(List<MatlabVariable> all) {
        List<String> wanted = options.get(ReadOptions.VARIABLES);
        List<MatlabVariable> candidates = wanted.isEmpty()
                ? all.stream().filter(MatlabVariable::isUsable).toList()
                : wanted.stream().map(one -> find(one, all)).toList();
        if (candidates.isEmpty()) {
            all.forEach(variable -> requireReadable(variable, ""));
            throw new DataException(
                    name + " holds no matrix or vector" + (all.isEmpty() ? "" : ", only " + describe(all)));
        }
        List<MatlabVariable> matrices =
                candidates.stream().filter(variable -> !variable.isVector()).toList();
        long lengths = candidates.stream().map(MatlabVariable::size).distinct().count();
        if (matrices.size() > 1 || (matrices.isEmpty() && lengths > 1)) {
            throw new DataException(name + " holds " + describe(candidates) + "; name one matrix and the"
                    + " vectors that go with it, as in option `variables="
                    + candidates.get(0).name() + "`");
        }
        int rows = matrices.isEmpty()
                ? (int) candidates.get(0).size()
                : matrices.get(0).rows(options.get(ReadOptions.TRANSPOSE));
        List<MatlabVariable> vectors = candidates.stream()
                .filter(variable -> variable.isVector() && variable.size() == rows)
                .toList();
        List<MatlabVariable> used =
                Stream.concat(matrices.stream(), vectors.stream()).toList();
        List<String> notices = new ArrayList<>(List.of(name + ": the columns come from " + describe(used)));
        leaveOut(wanted.isEmpty() ? all : candidates, used, rows).ifPresent(notices::add);
        return join(matrices, vectors, rows, notices);
    }

    /**
     * Returns a notice of the variables that are not used. One that was asked for, or may be the label, is an error.
     */
    private Optional<String> leaveOut(List<MatlabVariable> considered, List<MatlabVariable> used, int rows) {
        List<String> usedNames = used.stream().map(MatlabVariable::name).toList();
        List<MatlabVariable> others = considered.stream()
                .filter(variable -> !usedNames.contains(variable.name()))
                .toList();
        if (others.isEmpty()) {
            return Optional.empty();
        }
        String without = ", or leave it out with option `variables=" + String.join(",", usedNames) + "`";
        others.stream()
                .filter(variable -> variable.mayDescribe(rows))
                .forEach(variable -> requireReadable(variable, without));
        String problem = "cannot be a column of " + rows + " rows"
                + (others.stream().anyMatch(MatlabVariable::isUsable)
                        ? " (if samples are columns, use option `transpose`)"
                        : "");
        if (!options.get(ReadOptions.VARIABLES).isEmpty()) {
            throw new DataException(name + ": " + describe(others) + " " + problem);
        }
        return Optional.of(name + ": left out " + describe(others) + ", which " + problem);
    }

    private RowBatch join(List<MatlabVariable> matrices, List<MatlabVariable> vectors, int rows, List<String> notices) {
        long width = matrices.stream().mapToLong(matrix -> matrix.size() / rows).sum();
        Limits.requireColumns(name, width);
        Limits.requireRoom(name, 8.0 * rows * (width + vectors.size()), 1);
        boolean transposed = options.get(ReadOptions.TRANSPOSE);
        StoredValues values = new StoredValues(options);
        List<String> names = new ArrayList<>(Names.numbered((int) width));
        List<Cells> columns = new ArrayList<>();
        IntStream.range(0, (int) width)
                .forEach(index -> columns.add(matrices.get(0).column(index, transposed, values)));
        for (MatlabVariable vector : vectors) {
            names.add(vector.name());
            columns.add(vector.asColumn(values));
        }
        List<Integer> rowShape = matrices.isEmpty() || matrices.get(0).shape().length == 2 || transposed
                ? List.of()
                : Arrays.stream(matrices.get(0).shape()).skip(1).boxed().toList();
        Heading heading = new Heading(
                name, "row", Names.distinct(name, names, notices), matrices.isEmpty(), false, notices, rowShape);
        return new RowBatch(heading, columns, DoubleList.of(rows, row -> row + 1));
    }

    private MatlabVariable find(String wanted, List<MatlabVariable> all) {
        MatlabVariable found = all.stream()
                .filter(variable -> variable.name().equals(wanted))
                .findFirst()
                .orElseThrow(() -> new DataException(name + " has no variable " + Messages.quote(wanted) + "; "
                        + Messages.suggest(
                                wanted, all.stream().map(MatlabVariable::name).toList())));
        requireReadable(found, "");
        if (found.size() == 0) {
            throw new DataException(name + ": " + found + " is empty");
        }
        return found;
    }

    private void requireReadable(MatlabVariable variable, String otherwise) {
        variable.obstacle().ifPresent(reason -> {
            throw new DataException(name + ": " + variable + " " + reason + otherwise);
        });
    }

    private static String describe(List<MatlabVariable> variables) {
        return variables.stream()
                        .limit(MOST_NAMED)
                        .map(MatlabVariable::toString)
                        .collect(Collectors.joining(", "))
                + (variables.size() > MOST_NAMED ? " and " + (variables.size() - MOST_NAMED) + " more" : "");
    }

    /** Checks each of the library's allocations against the heap, since their sizes come from the file. */
    private static final class GuardedHeap implements BufferAllocator {
        private final String name;
        private double total;
        private double largestTable;

        GuardedHeap(String name) {
            this.name = name;
        }

        /** Notes the size of a variable as a table, and lets it be read. */
        boolean announce(Mat5Reader.EntryHeader header) {
            double values = Arrays.stream(header.getDimensions())
                    .asDoubleStream()
                    .reduce(1, (product, length) -> product * length);
            largestTable = Math.max(largestTable, Double.BYTES * values);
            return true;
        }

        @Override
        public ByteBuffer allocate(int bytes) {
            total += bytes;
            Limits.requireRoomBeside("what the headers in " + name + " announce", total, largestTable);
            return ByteBuffer.allocate(bytes);
        }

        @Override
        public void release(ByteBuffer buffer) {
            // The collector frees it.
        }
    }
}
