package dev.ansatz.core.toolkit.math;

/**
 * A few rows at a time of the matrix <i>W = exp(A·B + u + v)</i>, where u has a term for each row and v one for each
 * column, and running sums of their multiples. A Gaussian kernel matrix is of this form. The exponents must lie
 * within ±1e14. One thread uses an instance.
 */
public interface KernelBand {
    /** The most rows of a band, which then stays in the second-level cache. */
    int ROWS = 16;

    /** Computes the band for some rows of A and their terms u, and returns the total of each row. */
    double[] fill(Block a, double[] rowTerms);

    /** Adds F·W to the sums. F has a row for each row of the sums, and a column for each row of the band. */
    void addToSums(Block factors);

    /** Returns the sums so far. */
    Block sums();
}
