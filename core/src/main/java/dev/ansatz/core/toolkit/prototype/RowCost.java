package dev.ansatz.core.toolkit.prototype;

import java.io.Serializable;

/**
 * The cost of one row, as a function of its squared distances d to the prototypes. The prototype methods differ only in
 * this function.
 */
@FunctionalInterface
public interface RowCost extends Serializable {
    /**
     * Returns the cost of a row of this class, and writes each ∂cost/∂d into {@code gradient}, which comes as zeros.
     */
    double evaluate(double[] distances, int label, double[] gradient);

    /** Returns the factor by which the cost grows if all lengths grow by this one. */
    default double growth(double lengthFactor) {
        return 1;
    }
}
