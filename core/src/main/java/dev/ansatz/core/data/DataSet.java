package dev.ansatz.core.data;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A published table that is known by a name, and knows its columns' roles. A few ship in the jar. */
public final class DataSet extends NamedFiles {
    private static final double FAT_LIMIT = 20;

    private static final List<DataSet> ALL = Stream.of(
                    List.of(
                            shipped(
                                    "tecator",
                                    "215 near-infrared spectra of meat, with high or low fat",
                                    DataSet::withFatClass),
                            shipped(
                                    "breast-cancer-wisconsin",
                                    "699 tumour samples, benign or malignant, with 16 missing values",
                                    table -> table.withLabel("class").withRole("id", Role.ID)),
                            shipped(
                                    "spambase",
                                    "4601 e-mails as 57 frequencies, spam or not",
                                    table -> table.withLabel("type")),
                            shipped(
                                    "double-well",
                                    "99990 steps of a simulated particle between two wells, as 100 symbols",
                                    DataSet::withCodes),
                            series(
                                    "rnase-h",
                                    "9740 ms of the force on one folding protein molecule",
                                    "rnase-h-force.csv",
                                    table -> table),
                            series(
                                    "bpti",
                                    "103125 frames of a simulated protein, as 100 symbols",
                                    "bpti-dtraj.csv",
                                    DataSet::withCodes),
                            cached("phoneme", "3656 Finnish speech frames of 13 phonemes", "phoneme.csv", "phoneme"),
                            cached("image", "2086 image patches in two classes", "image.csv", "label"),
                            cached("usps", "11000 handwritten digits of 16 x 16", "usps.csv.gz", "digit"),
                            mnist("mnist", "60000 handwritten digits of 28 x 28", "train"),
                            mnist("mnist-test", "its 10000 test digits", "t10k"),
                            new DataSet(
                                    "online-retail",
                                    "541909 invoice lines of a wholesaler of gifts",
                                    List.of("online-retail.csv.gz"),
                                    paths -> Tables.reader()
                                            .withTextColumns(
                                                    List.of("InvoiceNo", "StockCode", "Description", "CustomerID"))
                                            .read(paths.get(0))),
                            new DataSet(
                                    "cdnow",
                                    "69659 purchases at a music shop",
                                    List.of("cdnow.csv.gz"),
                                    paths -> Tables.read(paths.get(0)).withRole("customer", Role.ID))),
                    ucr("coffee", "28 spectra of two kinds of coffee", "Coffee", ".tsv"),
                    ucr("gunpoint", "50 hand movements, with or without a gun", "GunPoint", ".tsv"),
                    ucr(
                            "italy-power-demand",
                            "67 days of power demand, in winter or summer",
                            "ItalyPowerDemand",
                            ".tsv"),
                    ucr("osuleaf", "200 leaf outlines of six species", "OSULeaf", ".tsv.gz"))
            .flatMap(List::stream)
            .toList();
    private final Function<List<Path>, Table> loader;

    private DataSet(String name, String description, List<String> files, Function<List<Path>, Table> loader) {
        super(name, description, files);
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
                .filter(set -> set.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new DataException("there is no data set " + Messages.quote(name) + "; "
                        + Messages.suggest(name, ALL.stream().map(DataSet::name).toList())));
    }

    /**
     * Reads the set.
     *
     * @throws DataException with the command that gets it if it is not available
     */
    public Table load() {
        requireAvailable();
        return loader.apply(files());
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

    private static DataSet series(String name, String description, String file, UnaryOperator<Table> roles) {
        return new DataSet(
                name, description, List.of("metastable/" + file), paths -> roles.apply(Tables.read(paths.get(0))));
    }

    private static Table withCodes(Table table) {
        return table.withColumns(table.columns().stream().map(Column::asCodes).toList());
    }

    private static DataSet mnist(String name, String description, String part) {
        List<String> files =
                List.of("mnist/" + part + "-images-idx3-ubyte.gz", "mnist/" + part + "-labels-idx1-ubyte.gz");
        return new DataSet(name, description, files, paths -> {
            Table pixels = Tables.read(paths.get(0));
            Column digits =
                    Tables.read(paths.get(1)).column("1").withName("digit").withRole(Role.LABEL);
            return pixels.withColumns(
                    Stream.concat(pixels.columns().stream(), Stream.of(digits)).toList());
        });
    }

    /** Returns a training set of the UCR archive and its test set. Their files have no header, and the class first. */
    private static List<DataSet> ucr(String name, String description, String stem, String suffix) {
        Function<List<Path>, Table> loader = paths -> Tables.reader()
                .withHeader(false)
                .withDecimal('.')
                .read(paths.get(0))
                .withLabel("1");
        return List.of(
                new DataSet(name, description, List.of("ucr/" + stem + "_TRAIN" + suffix), loader),
                new DataSet(name + "-test", "its test series", List.of("ucr/" + stem + "_TEST" + suffix), loader));
    }

    /**
     * Labels the spectra by their fat. The file has measured contents and no classes. The three contents are ignored,
     * since they would leak the class.
     */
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
