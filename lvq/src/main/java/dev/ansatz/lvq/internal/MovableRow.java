package dev.ansatz.lvq.internal;

import dev.ansatz.core.learn.CounterfactualClassifier;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The row for which one thread is seeking a change, with the directions in which it may move. A vector of <i>steps</i>
 * has an entry for every direction, and 0 for those that are held.
 */
final class MovableRow {
    /** A change goes beyond the boundary by this share of the lengths that are involved. */
    static final double OVERSHOOT = 1e-6;

    /** The relative error of a value that is printed with ten digits. */
    private static final double PRINTING = 1e-9;

    /** A gradient is rounding error if less than this share of its squared length is in the free directions. */
    private static final double NEGLIGIBLE = 1e-24;

    private final CounterfactualClassifier.Moves moves;
    private final Arithmetic arithmetic;
    private final @Nullable Block directions;

    /** For each direction, 1 if it is free and 0 if it is held. */
    private final double[] free;

    /** For each feature, the error that a changed row must withstand, apart from what grows with the value. */
    private final double[] leastSlack;

    private double[] values;

    MovableRow(PrototypeDistances distances, CounterfactualClassifier.Moves moves, Arithmetic arithmetic) {
        Block prototypes = distances.prototypes();
        Frame frame = distances.frame();
        this.moves = moves;
        this.arithmetic = arithmetic;
        this.directions = moves.directions().map(Matrix::view).orElse(null);
        this.free = new double[directions == null ? prototypes.columns() : directions.rows()];
        this.values = new double[prototypes.columns()];
        this.leastSlack = new double[values.length];
        double[] spread = arithmetic.squaredNorms(prototypes.transposed().copy());
        Arrays.setAll(
                leastSlack,
                j -> OVERSHOOT * Math.sqrt(spread[j] / prototypes.rows())
                        + PRINTING * Math.abs(frame.origin()[j]) / frame.unit());
    }

    /** Turns to the row of this number, with these values in the frame. */
    void set(int row, double[] x) {
        values = x;
        CounterfactualClassifier.Held held = moves.held();
        for (int i = 0; i < free.length; i++) {
            free[i] = held.test(row, i) || (directions == null && Double.isNaN(x[i])) ? 0 : 1;
        }
    }

    double[] values() {
        return values;
    }

    /** Returns the number of directions, free or held. */
    int size() {
        return free.length;
    }

    /** Returns a value that is equal for rows with the same held directions and the same missing values. */
    BitSet pattern() {
        BitSet pattern = new BitSet();
        IntStream.range(0, free.length).filter(i -> free[i] == 0).forEach(pattern::set);
        IntStream.range(0, values.length)
                .filter(j -> Double.isNaN(values[j]))
                .forEach(j -> pattern.set(free.length + j));
        return pattern;
    }

    /** Returns by how much a function with this gradient may change when the row is printed and read again. */
    double slack(double[] gradient) {
        double slack = 0;
        for (int j = 0; j < values.length; j++) {
            slack += gradient[j] == 0 ? 0 : Math.abs(gradient[j]) * (OVERSHOOT * Math.abs(values[j]) + leastSlack[j]);
        }
        return slack;
    }

    /** Converts a gradient by the features to one by all directions. The result may be the argument itself. */
    double[] byDirection(double[] gradient) {
        Block all = directions;
        if (all == null) {
            return gradient;
        }
        double[] converted = new double[free.length];
        Arrays.setAll(converted, i -> arithmetic.dot(all.values(), all.start(i), gradient, 0, gradient.length));
        return converted;
    }

    /** Sets the held entries of a gradient by the directions to 0, and returns it. */
    double[] hold(double[] gradient) {
        double whole = arithmetic.dot(gradient, 0, gradient, 0, free.length);
        for (int i = 0; i < free.length; i++) {
            gradient[i] *= free[i];
        }
        if (arithmetic.dot(gradient, 0, gradient, 0, free.length) < NEGLIGIBLE * whole) {
            Arrays.fill(gradient, 0);
        }
        return gradient;
    }

    /** Returns the row after some steps. A missing value stays missing. */
    double[] after(double[] steps) {
        double[] moved = values.clone();
        for (int i = 0; i < free.length; i++) {
            if (directions == null) {
                moved[i] += steps[i];
            } else {
                arithmetic.addScaled(steps[i], directions.values(), directions.start(i), moved, 0, moved.length);
            }
        }
        return moved;
    }

    /** Returns steps that add a vector to the row if the directions are orthogonal and free, and else a rough try. */
    double[] stepsToward(double[] vector) {
        double[] steps = byDirection(vector.clone());
        for (int i = 0; directions != null && i < steps.length; i++) {
            steps[i] /= Math.max(Double.MIN_NORMAL, directions.dot(i, directions, i, arithmetic));
        }
        return hold(steps);
    }

    /** Writes steps in the frame, or null for none, as a row of steps in the data's units. */
    void write(double @Nullable [] steps, double unit, Block target, int row) {
        double[] written = target.values();
        int start = target.start(row);
        for (int i = 0; i < free.length; i++) {
            // Adding 0 turns −0 into 0.
            written[start + i] = steps == null ? Double.NaN : steps[i] * free[i] * unit + 0.0;
        }
    }
}
