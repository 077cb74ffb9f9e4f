package dev.ansatz.oscillators.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;

/**
 * A symmetric matrix f(m, n) = W(m, n) − gₘ gₙ with a zero diagonal. The weights W are stored. The second term is the
 * null model of modularity, of which only the factors g ≥ 0 are stored; they may all be 0. Threads may share it.
 */
public interface CouplingMatrix {
    /** The stored entries of one row of W, as a view of the matrix's arrays. */
    record StoredRow(int[] others, int firstOther, double[] weights, int firstWeight, int length) {
        int other(int entry) {
            return others[firstOther + entry];
        }

        double weight(int entry) {
            return weights[firstWeight + entry];
        }
    }

    /** Returns the number of items. */
    int size();

    /** Returns f for two items. */
    double get(int m, int n);

    /** Returns a row of W. */
    StoredRow row(int m);

    /** Returns the factors g of the null model, which must not be changed. */
    double[] nullModel();

    /** Returns the largest sum of the positive entries of a row. */
    double attraction();

    /** Returns a bound on the sum of the absolute entries of a row, which is the scale of its rounding errors. */
    double magnitude(int m);

    /** Returns the working state of one network with a fixed set of frequencies. */
    LocalField field(OscillatorState oscillators, Arithmetic arithmetic);
}
