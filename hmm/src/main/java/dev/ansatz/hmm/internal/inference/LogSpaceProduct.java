package dev.ansatz.hmm.internal.inference;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.LogSum;
import java.util.Arrays;

/** Multiplies a row of logarithms by a matrix, exactly, however far apart its entries are. Not thread-safe. */
public final class LogSpaceProduct {
    /** A sum below this may consist of terms that have underflowed. */
    private static final double UNDERFLOW = 1e-280;

    private final Block matrix;
    private final double[] terms;

    /** Prepares for a square, row-major matrix. */
    public LogSpaceProduct(Block matrix) {
        this.matrix = matrix;
        this.terms = new double[matrix.rows()];
    }

    /** Writes ln Σ<sub>i</sub> exp(row<sub>i</sub>) M<sub>ij</sub> for each j. Some entry of the row must be finite. */
    public void apply(double[] rows, int from, double[] target) {
        int states = terms.length;
        double largest = LogSum.largest(rows, from, states);
        Arrays.fill(target, 0, states, 0);
        for (int i = 0; i < states; i++) {
            Arithmetic.scalar()
                    .addScaled(Math.exp(rows[from + i] - largest), matrix.values(), matrix.start(i), target, 0, states);
        }
        for (int j = 0; j < states; j++) {
            target[j] = target[j] > UNDERFLOW ? largest + Math.log(target[j]) : byLogSumExp(rows, from, j);
        }
    }

    private double byLogSumExp(double[] rows, int from, int column) {
        for (int i = 0; i < terms.length; i++) {
            terms[i] = matrix.get(i, column) == 0
                    ? Double.NEGATIVE_INFINITY
                    : rows[from + i] + Math.log(matrix.get(i, column));
        }
        return LogSum.of(terms, 0, terms.length);
    }
}
