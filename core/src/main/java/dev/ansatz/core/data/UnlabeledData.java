package dev.ansatz.core.data;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/**
 * Rows of finite numbers with named features, and for the few methods that take them, with missing values. Instances
 * are immutable.
 */
public final class UnlabeledData implements Data<UnlabeledData> {
    private final Matrix features;
    private final FeatureSpace space;

    private final IntFunction<String> rowNames;

    private UnlabeledData(Matrix features, FeatureSpace space, IntFunction<String> rowNames) {
        this.rowNames = rowNames;
        this.features = features;
        this.space = space;
    }

    /**
     * Returns the rows, with features called x1, x2 and so on.
     *
     * @throws DataException with row and column if a value is not finite
     */
    public static UnlabeledData of(Matrix features) {
        return of(features, FeatureSpace.of(Names.numbered(features.columns())));
    }

    /**
     * Returns the rows, with these features.
     *
     * @throws DataException with row and column if a value is not finite
     */
    public static UnlabeledData of(Matrix features, FeatureSpace space) {
        Matrices.requireUsable(features, space.names());
        return new UnlabeledData(features, space, row -> "row " + (row + 1));
    }

    /** Returns rows in which NaN is a missing value. A method that takes no missing values refuses them. */
    public static UnlabeledData ofRowsWithMissing(Matrix features, FeatureSpace space) {
        Matrices.requireUsable(features, space.names(), true);
        return new UnlabeledData(features, space, row -> "row " + (row + 1));
    }

    /** Returns a row for each series. The shorter ones end in missing values. */
    public static UnlabeledData ofSeries(List<double[]> series) {
        int longest = series.stream().mapToInt(values -> values.length).max().orElse(0);
        Matrix padded = Matrix.of(
                series.size(),
                longest,
                (row, step) -> step < series.get(row).length ? series.get(row)[step] : Double.NaN);
        return ofRowsWithMissing(padded, FeatureSpace.of(Names.numbered(longest)));
    }

    /** Returns the rows with a class for each. */
    public LabeledData withLabels(List<String> labels) {
        return new LabeledData(this, labels, List.of());
    }

    UnlabeledData withRowNames(IntFunction<String> names) {
        return new UnlabeledData(features, space, names);
    }

    /** Returns what a row is called: its id, its line in the file, or its number. */
    public String rowName(int row) {
        return rowNames.apply(Objects.checkIndex(row, size()));
    }

    /** Returns the rows. */
    public Matrix features() {
        return features;
    }

    /** Returns the features' names and units. */
    public FeatureSpace space() {
        return space;
    }

    @Override
    public int size() {
        return features.rows();
    }

    /** Returns these rows, in this order. */
    public UnlabeledData selectRows(int... rows) {
        int[] chosen = rows.clone();
        // The look-up must not hold on to this instance and its matrix.
        IntFunction<String> allNames = rowNames;
        return new UnlabeledData(features.selectRows(chosen), space, row -> allNames.apply(chosen[row]));
    }

    @Override
    public Split<UnlabeledData> split(int[] train, int[] test) {
        return new Split<>(selectRows(train), selectRows(test));
    }
}
