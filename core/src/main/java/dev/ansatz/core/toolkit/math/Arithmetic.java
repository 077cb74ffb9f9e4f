package dev.ansatz.core.toolkit.math;

import dev.ansatz.core.internal.simd.Implementations;
import dev.ansatz.core.internal.simd.RowMajorBand;
import java.io.Serializable;

/**
 * The numerical kernels of all hot loops, on blocks and on slices of arrays. There are two implementations, which agree
 * to rounding; each gives the same bits every time, compiled or not.
 */
public interface Arithmetic extends Serializable {
    /** Returns the Vector API implementation if this JVM and processor support it, and else the scalar one. */
    static Arithmetic fastest() {
        return Implementations.FASTEST;
    }

    /** Returns the implementation in plain Java. */
    static Arithmetic scalar() {
        return Implementations.SCALAR;
    }

    /**
     * Returns the implementation for a whole job of about this many operations. The Vector API is very slow until it
     * has been compiled, so a small job is over sooner without it.
     */
    static Arithmetic forJob(double operations) {
        return operations < 5e7 ? scalar() : fastest();
    }

    /** Returns "scalar" or "vector", with the width. */
    String name();

    /** Prepares B for products A·B. Later changes to B are not seen. */
    Factor factor(Block b);

    /** Prepares a square matrix for the steps of a Markov chain. */
    ChainStep chainStep(Block square);

    /** Prepares B and the columns' terms v for a {@link KernelBand} whose sums have so many rows. */
    default KernelBand kernelBand(Block b, double[] columnTerms, int sumRows) {
        return new RowMajorBand(this, b, columnTerms, sumRows);
    }

    /** Returns Σ x·y over a slice of each array. */
    double dot(double[] x, int xFrom, double[] y, int yFrom, int length);

    /** Returns the sum of a slice. */
    double sum(double[] values, int from, int length);

    /** Returns Σ (x − y)² over a slice of each array, from the differences themselves. */
    double squaredDistance(double[] x, int xFrom, double[] y, int yFrom, int length);

    /** Adds factor·x to y over a slice of each array. */
    void addScaled(double factor, double[] x, int xFrom, double[] y, int yFrom, int length);

    /** Adds to y four slices of x, each times its factor. It loads and stores y once, not four times. */
    void addFourScaled(double[] factors, double[] x, int[] xFrom, double[] y, int yFrom, int length);

    /** Replaces each value v of a slice by exp(factor·v). Results under 4e-308 may become 0. */
    void exp(double factor, double[] values, int from, int length);

    /** Replaces each value of a slice by its logarithm. The values must be finite and at least 2.3e-308. */
    void log(double[] values, int from, int length);

    /** Turns one row of products x·z into squared distances, max(0, |x|² + |z|² − 2 x·z). */
    void productsToDistances(double xNorm, double[] zNorms, double[] products, int from);

    /** Replaces each value of a slice by its tanh, as 1 − 2 / (1 + e^2x), to an absolute error of about 1e-16. */
    default void tanh(double[] values, int from, int length) {
        for (int i = from; i < from + length; i++) {
            values[i] = Math.min(values[i], 100);
        }
        exp(2, values, from, length);
        for (int i = from; i < from + length; i++) {
            values[i] = 1 - 2 / (1 + values[i]);
        }
    }

    /** Adds A·B to the row-major block C. */
    default void addProduct(Block a, Block b, Block c) {
        factor(b).addProduct(a, c);
    }

    /** Adds A·B to C where most of A is zero, at a cost that grows with A's other entries. B and C are row-major. */
    default void addSparseProduct(Block a, Block b, Block c) {
        double[] factors = new double[4];
        int[] starts = new int[4];
        for (int row = 0; row < a.rows(); row++) {
            int waiting = 0;
            for (int k = 0; k < a.columns(); k++) {
                factors[waiting] = a.get(row, k);
                starts[waiting] = b.start(k);
                waiting += factors[waiting] == 0 ? 0 : 1;
                if (waiting == factors.length) {
                    addFourScaled(factors, b.values(), starts, c.values(), c.start(row), c.columns());
                    waiting = 0;
                }
            }
            for (int i = 0; i < waiting; i++) {
                addScaled(factors[i], b.values(), starts[i], c.values(), c.start(row), c.columns());
            }
        }
    }

    /** Returns the product A·B. */
    default Block product(Block a, Block b) {
        return factor(b).product(a, b.columns());
    }

    /** Returns |x|² for each row of a row-major block. */
    default double[] squaredNorms(Block rows) {
        double[] norms = new double[rows.rows()];
        for (int row = 0; row < norms.length; row++) {
            norms[row] = dot(rows.values(), rows.start(row), rows.values(), rows.start(row), rows.columns());
        }
        return norms;
    }

    /** Replaces each row of a row-major block by its softmax, however large or small its finite entries are. */
    default void softmax(Block logits) {
        double[] values = logits.values();
        for (int row = 0; row < logits.rows(); row++) {
            int from = logits.start(row);
            int to = from + logits.columns();
            double largest = Double.NEGATIVE_INFINITY;
            for (int i = from; i < to; i++) {
                largest = Math.max(largest, values[i]);
            }
            for (int i = from; i < to; i++) {
                values[i] -= largest;
            }
            exp(1, values, from, logits.columns());
            double sum = 0;
            for (int i = from; i < to; i++) {
                sum += values[i];
            }
            for (int i = from; i < to; i++) {
                values[i] /= sum;
            }
        }
    }
}
