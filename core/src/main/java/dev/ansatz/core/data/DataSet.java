package dev.ansatz.core.data;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A named data set, which knows its columns' roles. A few ship in the jar. The others are looked up in the folder that
 * the environment variable {@code ANSATZ_DATA} names, by default {@code ~/.cache/ansatz}.
 */
public final class DataSet {
    private static final double FAT_LIMIT = 20;

    private static final List<DataSet> ALL = List.of(
            shipped("tecator", "215 near-infrared spectra of meat, with high or low fat", DataSet::withFatClass),
            shipped(
                    "breast-cancer-wisconsin",
                    "699 tumour samples, benign or malignant, with 16 gaps",
                    table -> table.withLabel("class").withRole("id", Role.ID)),
            shipped("spambase", "4601 e-mails as 57 frequencies, spam or not", table -> table.withLabel("type")),
            cached("phoneme", "3656 Finnish speech frames of 13 phonemes", "phoneme.csv", "phoneme"),
            cached("image", "2086 image patches in two classes", "image.csv", "label"));

    private final String name;
    private final String description;
    private final List<String> files;
    private final Function<List<Path>, Table> loader;

    private DataSet(String name, String description, List<String> files, Function<List<Path>, Table> loader) {
        this.name = name;
        this.description = description;
        this.files = files;
        this.loader = loader;
    }

    /** Returns every known set, whether it is on this machine or not. */
    public static List<DataSet> all() {
        return ALL;
    }

    /**
     * Returns the set of this name.
     *
     * @throws DataException with the nearest name if there is none
     */
    public static DataSet named(String name) {
        return ALL.stream()
                .filter(set -> set.name.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new DataException("there is no data set " + Words.quote(name) + "; "
                        + Words.suggest(name, ALL.stream().map(DataSet::name).toList())));
    }

    /** Returns the folder of the sets that do not ship. */
    public static Path folder() {
        String chosen = System.getenv("ANSATZ_DATA");
        return chosen == null || chosen.isBlank()
                ? Path.of(System.getProperty("user.home"), ".cache", "ansatz")
                : Path.of(chosen);
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns what the set holds, in a line. */
    public String description() {
        return description;
    }

    /** Tells whether the set ships in the jar or lies in {@link #folder()}. */
    public boolean isAvailable() {
        return files.stream().allMatch(file -> Files.isRegularFile(folder().resolve(file)));
    }

    /**
     * Reads the set.
     *
     * @throws DataException with the command that gets it if it is not available
     */
    public Table load() {
        if (!isAvailable()) {
            throw new DataException(
                    "the data set " + name + " is not in " + folder() + "; get it with: ansatz data fetch " + name);
        }
        return loader.apply(files.stream().map(folder()::resolve).toList());
    }

    private static DataSet shipped(String name, String description, UnaryOperator<Table> roles) {
        return new DataSet(name, description, List.of(), none -> {
            try (InputStream stream = Objects.requireNonNull(DataSet.class.getResourceAsStream(name + ".csv"))) {
                return roles.apply(Tables.reader()
                        .withHeader(true)
                        .withDelimiter(',')
                        .withDecimal('.')
                        .read(stream, name));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }

    private static DataSet cached(String name, String description, String file, String label) {
        return new DataSet(
                name,
                description,
                List.of(file),
                paths -> Tables.read(paths.get(0)).withLabel(label));
    }

    /** The file has measured contents and no classes. All three contents would give the class away. */
    private static Table withFatClass(Table table) {
        List<Column> columns = new ArrayList<>(table.columns());
        columns.add(Column.ofText(
                "class",
                Arrays.stream(table.column("fat").numbers())
                        .mapToObj(fat -> fat > FAT_LIMIT ? "high" : "low")
                        .toList()));
        return table.withColumns(columns)
                .withLabel("class")
                .withRole("fat", Role.IGNORED)
                .withRole("water", Role.IGNORED)
                .withRole("protein", Role.IGNORED);
    }
}
