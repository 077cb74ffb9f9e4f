package dev.ansatz.lvq.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The directions in which training rows and prototypes differ from the mean row, as an orthonormal basis. What an Ω
 * does in any other direction is left from its start, and was never learned. Removing that is the <i>null-space
 * correction</i>.
 */
final class DataSpan implements Serializable {
    /** In the frame, where rows have a length of about 1, a shorter remainder is rounding error. */
    private static final double ROUNDING = 1e-9;

    private final List<double[]> basis = new ArrayList<>();
    private final int enough;
    private final Arithmetic arithmetic;

    private DataSpan(int enough, Arithmetic arithmetic) {
        this.enough = enough;
        this.arithmetic = arithmetic;
    }

    /** Projects each row of each Ω onto the span. No distance from a training row to a prototype changes. */
    static void restrict(
            ParameterLayout layout, double[] parameters, TrainingRows rows, Partitions<LvqPartition> partitions) {
        Block omegas = layout.omegaIn(parameters);
        Arithmetic arithmetic = Arithmetic.forJob(4.0 * rows.size() * layout.dimension() * layout.rank());
        // An Ω that starts along fewer principal axes than the data has never leaves their span.
        int enough = Math.min(layout.dimension(), layout.rank() + 1);
        DataSpan span = new DataSpan(enough, arithmetic)
                .with(rows.frame().enter(rows.sample().features().view()));
        if (span.isShort() && rows.sample().size() < rows.size()) {
            span.merge(
                    partitions.reduce(part -> new DataSpan(enough, arithmetic).with(part.features()), DataSpan::merge));
        }
        if (!span.isShort() || span.basis.isEmpty()) {
            return;
        }
        DataSpan wider =
                new DataSpan(layout.dimension(), arithmetic).merge(span).with(layout.prototypesIn(parameters));
        if (wider.isShort()) {
            Block axes = Matrix.of(wider.basis.toArray(double[][]::new)).view();
            arithmetic
                    .product(arithmetic.product(omegas, axes.transposed()), axes)
                    .copyTo(omegas);
        }
    }

    private boolean isShort() {
        return basis.size() < enough;
    }

    private DataSpan merge(DataSpan other) {
        other.basis.forEach(axis -> add(axis.clone()));
        return this;
    }

    /** Adds rows. A missing value takes its feature out of a difference, so that feature's own axis is added too. */
    private DataSpan with(Block rows) {
        boolean[] added = new boolean[rows.columns()];
        for (int row = 0; row < rows.rows() && isShort(); row++) {
            double[] values = rows.row(row);
            for (int j = 0; j < values.length; j++) {
                if (Double.isNaN(values[j]) && !added[j]) {
                    double[] axis = new double[values.length];
                    axis[j] = 1;
                    add(axis);
                    added[j] = true;
                }
            }
            add(Arrays.stream(values)
                    .map(value -> Double.isNaN(value) ? 0 : value)
                    .toArray());
        }
        return this;
    }

    /** A step of Gram-Schmidt. Its second pass keeps the basis orthogonal when little of the vector is left. */
    private void add(double[] vector) {
        int size = vector.length;
        double length = 1;
        for (int pass = 0; pass < 2 && length > ROUNDING; pass++) {
            for (double[] axis : basis) {
                arithmetic.addScaled(-arithmetic.dot(axis, 0, vector, 0, size), axis, 0, vector, 0, size);
            }
            length = Math.sqrt(arithmetic.dot(vector, 0, vector, 0, size));
        }
        if (length > ROUNDING) {
            double divisor = length;
            basis.add(Arrays.stream(vector).map(value -> value / divisor).toArray());
        }
    }
}
