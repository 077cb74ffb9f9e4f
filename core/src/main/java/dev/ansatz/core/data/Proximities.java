package dev.ansatz.core.data;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import java.util.Arrays;
import java.util.List;

/**
 * Labelled items that are known only by their similarities to the training items, such as a precomputed kernel. There
 * is a row for each item and a column for each training item, so a split cuts both.
 */
public final class Proximities implements LabeledRows<Proximities> {
    private final LabeledData rows;

    private Proximities(LabeledData rows) {
        this.rows = rows;
    }

    /**
     * Returns items with their similarities to each other, the columns in the order of the rows.
     *
     * @throws DataException if the matrix is not square
     */
    public static Proximities of(Matrix similarities, List<String> labels) {
        return of(LabeledData.of(similarities, labels));
    }

    /** Like {@link #of(Matrix, List)}, keeping the names of the columns. */
    public static Proximities of(LabeledData similarities) {
        Proximities items = new Proximities(similarities);
        items.requireSquare();
        return items;
    }

    @Override
    public Matrix features() {
        return rows.features();
    }

    @Override
    public List<String> labels() {
        return rows.labels();
    }

    @Override
    public List<String> groups() {
        return rows.groups();
    }

    /** Returns the similarities as ordinary features, one for each training item. */
    public LabeledData asFeatures() {
        return rows;
    }

    @Override
    public int size() {
        return rows.size();
    }

    /** Returns a square training part, and a test part with a column for each training item. */
    @Override
    public Split<Proximities> split(int[] train, int[] test) {
        requireSquare();
        return new Split<>(part(train, train), part(test, train));
    }

    private Proximities part(int[] items, int[] train) {
        FeatureSpace space = FeatureSpace.of(
                Arrays.stream(train).mapToObj(rows.space().names()::get).toList());
        LabeledData chosen = rows.selectRows(items);
        UnlabeledData similarities =
                UnlabeledData.of(features().select(items, train), space).withRowNames(chosen.unlabeled()::rowName);
        return new Proximities(new LabeledData(similarities, chosen.labels(), chosen.groups()));
    }

    private void requireSquare() {
        if (features().rows() != features().columns()) {
            throw new DataException(
                    "a proximity matrix needs a row and a column for each item, but this is a " + features());
        }
    }
}
