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
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import us.hebi.matlab.mat.format.BufferAllocator;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.Sources;

/** Makes a table of a MATLAB file's one matrix, with each vector of fitting length as a further column. */
public final class MatlabFile {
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
            Mat5.newReader(Sources.wrap(bytes))
                    .setBufferAllocator(new GuardedHeap(source.name()))
                    .disableSubsystemProcessing()
                    .readMat()
                    .getEntries()
                    .forEach(entry ->
                            MatlabVariable.in(entry.getName(), entry.getValue()).forEach(variables::add));
            return new MatlabFile(source.name(), options).table(variables);
        });
        Iterator<RowBatch> once = List.of(table).iterator();
        return mostCells -> once.hasNext() ? once.next() : null;
    }

    private RowBatch table(List<MatlabVariable> all) {
        List<MatlabVariable> candidates = options.get(ReadOptions.VARIABLES).isEmpty()
                ? all
                : options.get(ReadOptions.VARIABLES).stream()
                        .map(wanted -> find(wanted, all))
                        .toList();
        if (candidates.isEmpty()) {
            throw new DataException(name + " has no real matrix of two dimensions; save a table or dataset"
                    + " object with table2array, and reshape what has more dimensions");
        }
        List<MatlabVariable> matrices =
                candidates.stream().filter(variable -> !variable.isVector()).toList();
        if (matrices.size() > 1
                || (matrices.isEmpty()
                        && candidates.stream()
                                        .map(MatlabVariable::size)
                                        .distinct()
                                        .count()
                                > 1)) {
            throw new DataException(name + " holds " + describe(candidates) + "; name one matrix and the"
                    + " vectors that go with it, as in option `variables="
                    + candidates.get(0).name() + "`");
        }
        long rows = matrices.isEmpty()
                ? candidates.get(0).size()
                : options.get(ReadOptions.TRANSPOSE)
                        ? matrices.get(0).columns()
                        : matrices.get(0).rows();
        Map<Boolean, List<MatlabVariable>> fitting = candidates.stream()
                .filter(MatlabVariable::isVector)
                .collect(Collectors.partitioningBy(vector -> vector.size() == rows));
        List<MatlabVariable> vectors = Objects.requireNonNull(fitting.get(true));
        List<MatlabVariable> others = Objects.requireNonNull(fitting.get(false));

        List<String> notices = new ArrayList<>(List.of(name + ": the columns come from "
                + describe(Stream.concat(matrices.stream(), vectors.stream()).toList())));
        if (!others.isEmpty()) {
            String problem = describe(others) + " cannot be a column of " + rows + " rows (if samples are"
                    + " columns, use option `transpose`)";
            if (!options.get(ReadOptions.VARIABLES).isEmpty()) {
                throw new DataException(name + ": " + problem);
            }
            notices.add(name + ": left out " + problem.replaceFirst(" cannot be", ", which cannot be"));
        }
        return join(matrices, vectors, (int) rows, notices);
    }

    private RowBatch join(List<MatlabVariable> matrices, List<MatlabVariable> vectors, int rows, List<String> notices) {
        long width = matrices.stream().mapToLong(matrix -> matrix.size() / rows).sum();
        Limits.requireColumns(name, width);
        Limits.requireRoom(name, 8.0 * rows * (width + vectors.size()), 1);
        List<String> names = new ArrayList<>(Names.numbered((int) width));
        List<Cells> columns = new ArrayList<>();
        IntStream.range(0, (int) width)
                .forEach(index -> columns.add(matrices.get(0).line(index, options.get(ReadOptions.TRANSPOSE))));
        for (MatlabVariable vector : vectors) {
            names.add(vector.name());
            columns.add(vector.asColumn());
        }
        Heading heading =
                new Heading(name, "row", Names.distinct(name, names, notices), matrices.isEmpty(), false, notices);
        return new RowBatch(heading, columns, DoubleList.of(rows, row -> row + 1));
    }

    private MatlabVariable find(String wanted, List<MatlabVariable> all) {
        return all.stream()
                .filter(variable -> variable.name().equals(wanted))
                .findFirst()
                .orElseThrow(() -> new DataException(name + " has no usable variable " + Messages.quote(wanted) + "; "
                        + Messages.suggest(
                                wanted, all.stream().map(MatlabVariable::name).toList())));
    }

    private static String describe(List<MatlabVariable> variables) {
        return variables.stream().limit(12).map(MatlabVariable::toString).collect(Collectors.joining(", "));
    }

    /** The library asks for as much memory as the file claims to need. This checks the claims first. */
    private static final class GuardedHeap implements BufferAllocator {
        private final String name;
        private double total;

        GuardedHeap(String name) {
            this.name = name;
        }

        @Override
        public ByteBuffer allocate(int bytes) {
            total += bytes;
            Limits.requireRoom("what the headers in " + name + " announce", total, 1);
            return ByteBuffer.allocate(bytes);
        }

        @Override
        public void release(ByteBuffer buffer) {
            // The collector frees it.
        }
    }
}
