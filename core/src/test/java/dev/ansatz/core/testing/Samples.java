package dev.ansatz.core.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.TableReader;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.text.JsonReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Seeded data for tests. */
public final class Samples {
    private Samples() {}

    /** Returns standard normal entries. */
    public static Matrix normal(int rows, int columns, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return Matrix.of(rows, columns, (row, column) -> random.nextGaussian());
    }

    /** Returns rows of the classes a, b, c and so on in turn. Class i is moved by the gap along feature i. */
    public static LabeledData blobs(int rows, int columns, int classes, double gap, long seed) {
        Matrix noise = normal(rows, columns, seed);
        Matrix features =
                Matrix.of(rows, columns, (row, column) -> noise.get(row, column) + (column == row % classes ? gap : 0));
        return LabeledData.of(
                features,
                IntStream.range(0, rows)
                        .mapToObj(row -> Character.toString('a' + row % classes))
                        .toList());
    }

    /** Returns the data as a table whose label is called "class". */
    public static Table table(LabeledData data) {
        return Table.ofRows("class", data.labels(), data.space().names(), data.features())
                .withLabel("class");
    }

    /** Reads a table from text. */
    public static Table csv(String text) {
        return csv(text, Tables.reader());
    }

    /** Reads a table from text, as the file "test.csv". */
    public static Table csv(String text, TableReader reader) {
        return reader.read(new ByteArrayInputStream(text.getBytes(UTF_8)), "test.csv");
    }

    /** Returns a model's file. */
    public static String saved(Model model) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Models.save(model, out);
        return out.toString(UTF_8);
    }

    /** Loads a model from the text of its file. */
    public static <M extends Model> M loaded(String file, Class<M> type) {
        return Models.load(new ByteArrayInputStream(file.getBytes(UTF_8)), type);
    }

    /** Reads a JSON resource. */
    public static Fields json(String resource) {
        try (InputStream in = Samples.class.getResourceAsStream(resource)) {
            return JsonReader.read(in);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Returns the largest difference between two matrices. AssertJ's own comparison takes minutes on large ones. */
    public static double largestDifference(Matrix one, Matrix other) {
        assertThat(one).hasToString(other.toString());
        return Arrays.stream(flat(
                        Matrix.of(one.rows(), one.columns(), (i, j) -> Math.abs(one.get(i, j) - other.get(i, j)))))
                .max()
                .orElse(0);
    }

    /** Returns a matrix's entries row by row. */
    public static double[] flat(Matrix matrix) {
        return Arrays.stream(matrix.toArray()).flatMapToDouble(Arrays::stream).toArray();
    }
}
