package dev.ansatz.hmm.internal.lanes;

/**
 * One family of emissions on the rows of a panel: its likelihoods, and the sums for its M-step. A <em>component</em> is
 * one of the equally many parts of a state's mixture, or else the state itself. An instance serves one thread.
 */
public interface LaneEmissions {
    /** Tells whether {@link #evaluate} writes logarithms. */
    boolean isLogarithmic();

    /** Writes a row of likelihoods for each component, given a row for each feature. Any values may be missing. */
    void evaluate(double[][] values, double[][] target);

    /**
     * Adds to the sums, given a row of posteriors for each component. It may overwrite both. Only the lanes from
     * {@code from} up to {@code to} count; the others' posteriors are 0.
     */
    void add(double[][] values, double[][] posteriors, int from, int to);

    /** Returns the sums, over all lanes. */
    double[] sums();
}
