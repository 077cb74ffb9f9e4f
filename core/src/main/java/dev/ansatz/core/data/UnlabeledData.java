package dev.ansatz.core.data;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.numeric.Matrices;
import dev.ansatz.core.internal.read.Names;
import dev.ansatz.core.linalg.Matrix;
import java.util.List;

/** Rows of finite numbers, with named features. Instances are immutable. */
public final class UnlabeledData implements Data<UnlabeledData> {
    private final Matrix features;
    private final FeatureSpace space;

    private UnlabeledData(Matrix features, FeatureSpace space) {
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
        return new UnlabeledData(features, space);
    }

    /** Returns the rows with a class for each. */
    public LabeledData withLabels(List<String> labels) {
        return new LabeledData(this, labels);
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
        return new UnlabeledData(features.selectRows(rows), space);
    }

    @Override
    public Split<UnlabeledData> split(int[] train, int[] test) {
        return new Split<>(selectRows(train), selectRows(test));
    }
}
