package dev.ansatz.core.toolkit.solve;

/** A function to minimise. */
@FunctionalInterface
public interface Objective {
    /** Returns the value at a point, and writes the gradient there into the second array. */
    double evaluate(double[] point, double[] gradient);
}
