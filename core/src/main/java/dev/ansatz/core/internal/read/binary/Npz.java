package dev.ansatz.core.internal.read.binary;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.Cells;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.internal.read.cells.RowBatch;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Source;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Makes a table of the one matrix in a zip of .npy files, with each vector of fitting length as a further column. */
public final class Npz {

    private static final String SUFFIX = ".npy";
    private static final int MOST_ARRAYS = 10_000;
    private static final int NAME_LENGTH_AT = 26;
    private static final int NAME_AT = 30;
    private static final String END_RECORD = "PK\u0005\u0006";
    private static final int END_RECORD_BYTES = 22;
    private static final int LARGEST_EXPANSION = 500;
    private static final long EXPANSION_ALWAYS_ALLOWED = 256L << 20;

    private final String name;
    private final byte[] zip;
    private final ReadOptions options;
    private final List<String> notices = new ArrayList<>();

    /** An array in the zip. */
    private record Variable(String name, List<Long> shape) {
        double size() {
            return shape.stream().mapToDouble(length -> length).reduce(1, (one, other) -> one * other);
        }

        boolean isMatrix() {
            return shape.stream().filter(length -> length > 1).count() > 1;
        }

        @Override
        public String toString() {
            return Messages.printable(name) + " ("
                    + (shape.isEmpty()
                            ? "1"
                            : shape.stream().map(String::valueOf).collect(Collectors.joining(" x "))) + ")";
        }
    }

    private Npz(Source source, ReadOptions options) throws IOException {
        this.name = source.name();
        this.zip = Limits.readAll(source);
        this.options = options;
    }

    /** Tells whether the first entry of a zip is named as an array. */
    public static boolean starts(String start) {
        return start.startsWith("PK\u0003\u0004")
                && start.length() > NAME_AT
                && start.startsWith(SUFFIX, NAME_AT + start.charAt(NAME_LENGTH_AT) - SUFFIX.length());
    }

    public static RowBatches open(Source source, ReadOptions options) throws IOException {
        Npz file = new Npz(source, options);
        Iterator<RowBatch> once = List.of(Limits.guardLibrary(source.name(), ".npz file", file::table))
                .iterator();
        return mostCells -> once.hasNext() ? once.next() : null;
    }

    private RowBatch table() throws IOException {
        List<Variable> chosen = choose(variables());
        Map<String, RowBatch> arrays = new HashMap<>();
        try (ZipInputStream entries = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
                for (Variable variable : chosen) {
                    if (entry.getName().equals(variable.name() + SUFFIX)) {
                        boolean turns = variable.isMatrix()
                                ? options.get(ReadOptions.TRANSPOSE)
                                : variable.shape().get(0) < variable.size();
                        RowBatches array = Npy.open(
                                source(entry, entries),
                                options.with(ReadOptions.TRANSPOSE, turns).with(ReadOptions.TEXT_COLUMNS, List.of()));
                        arrays.put(variable.name(), Objects.requireNonNull(array.next(Long.MAX_VALUE)));
                    }
                }
            }
        }
        List<String> names = new ArrayList<>();
        List<Cells> columns = new ArrayList<>();
        for (Variable variable : chosen) {
            RowBatch array = Objects.requireNonNull(arrays.get(variable.name()));
            if (!variable.isMatrix() && array.columns().size() > 1) {
                throw new DataException(name + ": " + variable + " is no column; save it with one axis");
            }
            names.addAll(variable.isMatrix() ? array.heading().names() : List.of(variable.name()));
            columns.addAll(array.columns());
        }
        RowBatch first = Objects.requireNonNull(arrays.get(chosen.get(0).name()));
        Heading heading = new Heading(
                name,
                "row",
                Names.distinct(name, names, notices),
                !chosen.get(0).isMatrix(),
                false,
                notices,
                first.heading().rowShape());
        return new RowBatch(heading, columns, first.lines());
    }

    /** Lists the arrays, and checks on the way that the zip is whole. */
    private List<Variable> variables() throws IOException {
        if (!new String(zip, zip.length - END_RECORD_BYTES, END_RECORD.length(), StandardCharsets.ISO_8859_1)
                .equals(END_RECORD)) {
            throw new EOFException();
        }
        List<Variable> variables = new ArrayList<>();
        long room = Math.max(EXPANSION_ALWAYS_ALLOWED, (long) LARGEST_EXPANSION * zip.length);
        try (ZipInputStream entries = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
                if (!entry.getName().endsWith(SUFFIX)) {
                    throw new DataException(name + " holds " + Messages.quote(entry.getName())
                            + ", which is no array; unpack it, and name the files to read");
                }
                List<Long> shape =
                        Arrays.stream(Npy.shape(source(entry, entries))).boxed().toList();
                variables.add(new Variable(
                        entry.getName().substring(0, entry.getName().length() - SUFFIX.length()), shape));
                room -= entries.skip(Math.min(room, Integer.MAX_VALUE));
                if (entries.read() >= 0 || variables.size() > MOST_ARRAYS) {
                    throw new DataException(name + " unpacks to more than " + LARGEST_EXPANSION
                            + " times its size, an array of 2 GB or " + MOST_ARRAYS
                            + " arrays, which are the limits; save the matrix as .npy");
                }
            }
        }
        if (variables.stream().map(Variable::name).toList().containsAll(List.of("format", "shape", "data"))) {
            throw new DataException(name + " is a sparse matrix of SciPy; save it after toarray(), or as LIBSVM text");
        }
        return variables;
    }

    /** Returns the matrix, if there is one, and then the vectors. */
    private List<Variable> choose(List<Variable> all) {
        List<String> wanted = options.get(ReadOptions.VARIABLES);
        List<Variable> given = wanted.isEmpty()
                ? all
                : wanted.stream().distinct().map(one -> find(one, all)).toList();
        List<Variable> usable = given.stream()
                .filter(variable -> !variable.shape().isEmpty() && variable.size() > 0)
                .toList();
        List<Variable> matrices = usable.stream().filter(Variable::isMatrix).toList();
        if (usable.isEmpty()) {
            throw new DataException(name + " has no array with rows, only " + describe(given));
        }
        if (matrices.size() > 1
                || (matrices.isEmpty()
                        && usable.stream().map(Variable::size).distinct().count() > 1)) {
            throw new DataException(name + " holds " + describe(given)
                    + "; name one matrix and the vectors that go with it, as in option `variables="
                    + Messages.printable(
                            (matrices.isEmpty() ? usable : matrices).get(0).name()) + "`");
        }
        List<Long> axes = matrices.isEmpty()
                ? List.of((long) usable.get(0).size())
                : matrices.get(0).shape();
        long rows = axes.get(options.get(ReadOptions.TRANSPOSE) ? axes.size() - 1 : 0);
        List<Variable> chosen = Stream.concat(
                        matrices.stream(),
                        usable.stream().filter(variable -> !variable.isMatrix() && variable.size() == rows))
                .toList();
        Limits.requireRoom(
                name + ", with " + describe(chosen) + ",",
                8 * chosen.stream().mapToDouble(Variable::size).sum(),
                1);
        notices.add(name + ": the columns come from " + describe(chosen));
        List<Variable> others =
                given.stream().filter(variable -> !chosen.contains(variable)).toList();
        String problem = " cannot be a column of " + Messages.count(rows, "row")
                + " (if samples are columns, use option `transpose`)";
        if (!others.isEmpty() && !wanted.isEmpty()) {
            throw new DataException(name + ": " + describe(others) + problem);
        } else if (!others.isEmpty()) {
            notices.add(name + ": left out " + describe(others) + ", which" + problem);
        }
        return chosen;
    }

    private Variable find(String wanted, List<Variable> all) {
        return all.stream()
                .filter(variable -> variable.name().equals(wanted))
                .findFirst()
                .orElseThrow(() -> new DataException(name + " has no array " + Messages.quote(wanted) + "; "
                        + Messages.suggest(
                                wanted, all.stream().map(Variable::name).toList())));
    }

    private Source source(ZipEntry entry, ZipInputStream entries) throws IOException {
        return new Source(Messages.printable(entry.getName()) + " in " + name, entries, 0);
    }

    private static String describe(List<Variable> variables) {
        return variables.stream().limit(12).map(Variable::toString).collect(Collectors.joining(", "))
                + (variables.size() > 12 ? " and " + (variables.size() - 12) + " more" : "");
    }
}
