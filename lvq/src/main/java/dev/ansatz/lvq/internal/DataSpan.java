package dev.ansatz.lvq.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Matrices;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The directions in which training rows and prototypes differ from the mean row, as an orthonormal basis. The data say
 * nothing about any other direction, so an Ω would keep there what its start and the penalty give it. The <i>null-space
 * correction</i> starts Ω within the span, which no gradient leaves.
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

    /** Returns the basis of the span as rows, if it has some, but fewer than {@code enough}. */
    static Optional<Block> basis(TrainingRows rows, Block prototypes, int enough) {
        Frame frame = rows.frame();
        Arithmetic arithmetic = Arithmetic.forJob(4.0 * rows.size() * prototypes.columns() * enough);
        DataSpan span = new DataSpan(enough, arithmetic)
                .with(frame.enter(rows.sample().features().view()));
        if (span.isShort() && rows.sample().size() < rows.size()) {
            span.merge(rows.data()
                    .partitions()
                    .reduce(
                            part -> new DataSpan(enough, arithmetic).with(frame.enter(part.features())),
                            DataSpan::merge));
        }
        return span.with(prototypes).isShort() && !span.basis.isEmpty()
                ? Optional.of(Matrix.of(span.basis.toArray(double[][]::new)).view())
                : Optional.empty();
    }

    /** Returns a basis of some rows, and then of what others add. It has at least one row. */
    static Block basis(Block first, Block second) {
        double longest = Math.sqrt(
                Arrays.stream(Arithmetic.scalar().squaredNorms(first)).max().orElseThrow());
        DataSpan span = new DataSpan(Integer.MAX_VALUE, Arithmetic.scalar())
                .with(Matrices.centred(first, new double[first.columns()], longest > 0 ? longest : 1))
                .with(second);
        return span.basis.isEmpty()
                ? Matrix.of(1, first.columns(), (row, j) -> j == 0 ? 1 : 0).view()
                : Matrix.of(span.basis.toArray(double[][]::new)).view();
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
