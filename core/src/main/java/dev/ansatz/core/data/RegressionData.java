package dev.ansatz.core.data;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import java.util.Arrays;

/** Rows of finite numbers, each with a number to predict. Instances are immutable. */
public final class RegressionData implements Data<RegressionData> {
    /** The largest absolute target. The sum of the squares of larger ones could overflow. */
    private static final double LARGEST = 1e140;

    private final UnlabeledData rows;
    private final double[] targets;

    private RegressionData(UnlabeledData rows, double[] targets) {
        this.rows = rows;
        this.targets = targets;
    }

    /** Returns the rows with their targets. The features are called x1, x2 and so on. */
    public static RegressionData of(Matrix features, double[] targets) {
        return of(UnlabeledData.of(features), targets);
    }

    /**
     * Returns the rows with their targets.
     *
     * @throws DataException if the counts differ or a target is not finite
     */
    public static RegressionData of(UnlabeledData rows, double[] targets) {
        if (targets.length != rows.size()) {
            throw new DataException("there are " + Messages.count(rows.size(), "row") + " but "
                    + Messages.count(targets.length, "target") + "; give one for each row");
        }
        for (int row = 0; row < targets.length; row++) {
            if (!(Math.abs(targets[row]) <= LARGEST)) {
                throw new DataException("the target of row " + (row + 1) + " is " + targets[row]
                        + "; give a number under 1e140 in size");
            }
        }
        return new RegressionData(rows, targets.clone());
    }

    /** Returns the rows. */
    public Matrix features() {
        return rows.features();
    }

    /** Returns the features' names and units. */
    public FeatureSpace space() {
        return rows.space();
    }

    /** Returns the number to predict for each row. */
    public double[] targets() {
        return targets.clone();
    }

    @Override
    public int size() {
        return targets.length;
    }

    /** Returns these rows, in this order. */
    public RegressionData selectRows(int... chosen) {
        return new RegressionData(
                rows.selectRows(chosen),
                Arrays.stream(chosen).mapToDouble(row -> targets[row]).toArray());
    }

    @Override
    public Split<RegressionData> split(int[] train, int[] test) {
        return new Split<>(selectRows(train), selectRows(test));
    }
}
