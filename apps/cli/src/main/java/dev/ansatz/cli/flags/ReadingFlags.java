package dev.ansatz.cli.flags;

import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.DataSet;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Split;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.TableReader;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.occupancy.files.LaserLogs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags that say how a table is read, and which column is what. */
public final class ReadingFlags {
    private static final String STANDARD_INPUT = "-";

    @CommandLine.Option(
            names = "--label",
            paramLabel = "COLUMN",
            order = 20,
            description = "The column to predict: a name, a number from 1, or a file of labels"
                    + " (default for a classifier: the last column).")
    @Nullable
    String label;

    @CommandLine.Option(
            names = "--id",
            paramLabel = "COLUMN",
            order = 21,
            description = "A column that names the rows. It is copied to predictions.")
    @Nullable
    String id;

    @CommandLine.Option(
            names = "--ignore",
            paramLabel = "COLUMNS",
            split = ",",
            hideParamSyntax = true,
            order = 22,
            description = "Columns to leave out, with commas between them.")
    List<String> ignored = new ArrayList<>();

    @CommandLine.Option(
            names = "--text",
            paramLabel = "COLUMNS",
            split = ",",
            hideParamSyntax = true,
            order = 23,
            description = "Columns that hold categories, although they look like numbers.")
    List<String> text = new ArrayList<>();

    @CommandLine.Option(
            names = "--keep",
            paramLabel = "COLUMNS",
            split = ",",
            hideParamSyntax = true,
            order = 23,
            description = "Columns to take as they are, although they look like ids or times, or hold wild values.")
    List<String> kept = new ArrayList<>();

    @CommandLine.Mixin
    public FormatFlags format = new FormatFlags();

    @CommandLine.Option(
            names = "--transpose",
            order = 27,
            description = "Each sample is a column of the file, not a row.")
    boolean transpose;

    @CommandLine.Option(
            names = "--variables",
            paramLabel = "NAMES",
            split = ",",
            hideParamSyntax = true,
            order = 28,
            description = "The matrix and vectors to take from a MATLAB or .npz file.")
    List<String> variables = new ArrayList<>();

    /** Returns the column that {@code --id} names, if it is given. */
    public @Nullable String idColumn() {
        return id;
    }

    /** Returns a reader with these flags. */
    public TableReader reader() {
        return format.applyTo(Tables.reader()
                .withTextColumns(text)
                .withTextColumns(Stream.ofNullable(id).toList())
                .withTranspose(transpose)
                .withVariables(variables));
    }

    /** Reads a file, a folder, standard input or a named data set, and gives the columns their roles. */
    public Table read(String data, TableReader reader, Terminal terminal) {
        return read(List.of(data), reader, terminal);
    }

    /** Like {@link #read(String, TableReader, Terminal)}, for several files or folders that are one table. */
    public Table read(List<String> data, TableReader reader, Terminal terminal) {
        Table table = withIdAndIgnored(load(data, reader, terminal));
        return label == null ? table : LabelFile.withLabel(table, label, format.charset());
    }

    /** Reads a source and a target. A flag about a column applies to each that has it, and --label to the source. */
    public Split<Table> readBoth(String sourceData, String targetData, Terminal terminal) {
        Table source = load(List.of(sourceData), reader(), terminal);
        Table target = load(List.of(targetData), reader(), terminal);
        Stream.of(text.stream(), ignored.stream(), kept.stream(), Stream.ofNullable(id))
                .flatMap(names -> names)
                .filter(name -> Names.find(name, target.names()) < 0)
                .forEach(source::column);
        Table prepared = withIdAndIgnored(source, name -> Names.find(name, source.names()) >= 0);
        return new Split<>(
                label == null ? prepared : LabelFile.withLabel(prepared, label, format.charset()),
                withIdAndIgnored(target, name -> Names.find(name, target.names()) >= 0));
    }

    /** Reads a test table, whose columns will be found by the training table's names. */
    public Table readLike(Table train, String data, TableReader plain, Terminal terminal) {
        List<Column> features = train.columns(Role.FEATURE);
        TableReader reader = plain.withExpectedNames(
                        features.stream().map(Column::name).toList())
                .withTextColumns(features.stream()
                        .filter(column -> column.isText() && train.hasHeader())
                        .map(Column::name)
                        .toList());
        return load(List.of(data), reader, terminal);
    }

    /**
     * Like {@link #readLike}, with the labels: from a file of their own, or else from the column that had them in
     * training. Rows without a label are left out.
     */
    public Table readLabeledLike(
            Table train, String data, @Nullable Path labelFile, TableReader reader, Terminal terminal) {
        Table table = readLike(train, data, reader, terminal);
        if (labelFile != null) {
            table = LabelFile.join(table, labelFile, format.charset());
        } else if (table.columns(Role.LABEL).isEmpty()) {
            String name = train.columns(Role.LABEL).stream()
                    .map(Column::name)
                    .findFirst()
                    .orElse("");
            boolean byPosition = !(table.hasHeader() && train.hasHeader())
                    && table.columns().size() == train.columns().size();
            if (!byPosition && Names.find(name, table.names()) < 0) {
                throw new DataException(table.source() + " has no column " + Messages.quote(name)
                        + " to score against; add it, or give the labels with --test-label");
            }
            table = table.withLabel(byPosition ? table.names().get(train.names().indexOf(name)) : name);
        }
        Set<String> classes = train.columns(Role.LABEL).stream()
                .flatMap(column -> column.texts().stream())
                .collect(Collectors.toSet());
        table = table.withColumns(table.columns().stream()
                .map(column -> column.role() == Role.LABEL ? column.readAs(classes) : column)
                .toList());
        Column labels = table.columns(Role.LABEL).get(0);
        int[] labelled = IntStream.range(0, table.size())
                .filter(row -> !labels.isMissing(row))
                .toArray();
        if (labelled.length == table.size() || labelled.length == 0) {
            return table;
        }
        terminal.notice(table.source() + ": " + Messages.count(table.size() - labelled.length, "row")
                + " without a label cannot be scored");
        return table.selectRows(labelled);
    }

    private static Table load(List<String> data, TableReader reader, Terminal terminal) {
        Table table = data.equals(List.of(STANDARD_INPUT))
                ? reader.read(terminal.in(), "standard input")
                : dataSet(data, terminal).map(DataSet::load).orElseGet(() -> reader.read(paths(data)));
        terminal.notices(table.notices());
        return table;
    }

    private static List<Path> paths(List<String> data) {
        return data.stream().map(Path::of).toList();
    }

    /** Returns the data set that the only argument names. Several arguments must all be files or folders. */
    private static Optional<DataSet> dataSet(List<String> data, Terminal terminal) {
        if (data.size() > 1) {
            for (String name : data) {
                if (name.equals(STANDARD_INPUT) || !Files.exists(Path.of(name))) {
                    throw new UsageException(Messages.quote(name)
                            + " is no file or folder, and only those can be joined into one table");
                }
            }
            return Optional.empty();
        }
        String name = data.get(0);
        Optional<DataSet> set = dataSet(name);
        if (set.isPresent() && Files.isDirectory(Path.of(name))) {
            terminal.notice(name + " is the named data set; for the folder, write ./" + name);
        }
        return set;
    }

    /** Like {@link #read}, some rows at a time or all, for prediction: there a label need not be present. */
    public void forEachBatch(
            List<String> data, TableReader reader, boolean whole, Terminal terminal, Consumer<Table> consumer) {
        Consumer<Table> withRoles = batch -> {
            terminal.notices(batch.notices());
            boolean hasLabel = label != null && Names.find(label, batch.names()) >= 0;
            consumer.accept(withIdAndIgnored(hasLabel ? batch.withLabel(Objects.requireNonNull(label)) : batch));
        };
        if (whole) {
            withRoles.accept(load(data, reader, terminal));
        } else if (data.equals(List.of(STANDARD_INPUT))) {
            reader.forEachBatch(terminal.in(), "standard input", withRoles);
        } else {
            dataSet(data, terminal)
                    .ifPresentOrElse(
                            set -> withRoles.accept(set.load()), () -> reader.forEachBatch(paths(data), withRoles));
        }
    }

    private Table withIdAndIgnored(Table table) {
        return withIdAndIgnored(table, name -> true);
    }

    private Table withIdAndIgnored(Table table, Predicate<String> applies) {
        Stream.of(
                        text,
                        kept,
                        ignored,
                        Stream.of(label, id).filter(Objects::nonNull).toList())
                .flatMap(List::stream)
                .forEach(name -> Names.requireUnambiguous(name, table.names()));
        Table result = table;
        for (String name : text.stream().filter(applies).toList()) {
            Column column = result.column(name);
            Column asText = Column.ofText(column.name(), column.texts()).withRole(column.role());
            result = result.withColumns(result.columns().stream()
                    .map(other -> other.name().equals(column.name()) ? asText : other)
                    .toList());
        }
        for (String name : kept.stream().filter(applies).toList()) {
            result = result.withKept(name);
        }
        for (String name : ignored.stream().filter(applies).toList()) {
            result = result.withRole(name, Role.IGNORED);
        }
        return id == null || !applies.test(id) ? result : result.withRole(id, Role.ID);
    }

    /**
     * Returns the data set that an argument names. A file wins over a set of the same name. A bare word that is neither
     * is probably a misspelt set.
     */
    private static Optional<DataSet> dataSet(String data) {
        if (Files.exists(Path.of(data)) && !Files.isDirectory(Path.of(data))) {
            return Optional.empty();
        }
        List<String> names = DataSet.all().stream().map(DataSet::name).toList();
        if (names.contains(Names.fold(data))) {
            return Optional.of(DataSet.named(data));
        }
        if (LaserLogs.named(data).isPresent()) {
            throw new DataException(data + " is a laser log and no table; map it with: ansatz occupancy " + data);
        }
        if (data.matches("[\\w-]+") && !Files.exists(Path.of(data))) {
            throw new DataException(
                    Messages.quote(data) + " is neither a file nor a data set; " + Messages.suggest(data, names));
        }
        return Optional.empty();
    }
}
