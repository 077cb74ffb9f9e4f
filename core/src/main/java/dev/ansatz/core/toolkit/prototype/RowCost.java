package dev.ansatz.core.toolkit.prototype;

import java.io.Serializable;

/**
 * What one row costs, as a function of its squared distances d to the prototypes. This is all that the methods differ
 * in.
 */
@FunctionalInterface
public interface RowCost extends Serializable {
    /** Returns the cost of a row of this class, and writes each ∂cost/∂d into {@code slopes}, which comes as zeros. */
    double evaluate(double[] distances, int label, double[] slopes);

    /** Returns the factor by which the cost grows if all lengths grow by this one. */
    default double growth(double lengthFactor) {
        return 1;
    }
}
