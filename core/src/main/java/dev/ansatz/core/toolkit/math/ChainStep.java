package dev.ansatz.core.toolkit.math;

/**
 * One step of the forward or backward recursion of a hidden Markov model: weight a row by the evidence, then multiply
 * it by a fixed square matrix. Rows are {@link #width()} long, with zeros after the last state.
 */
public interface ChainStep {
    /** A row with no entry above this should be scaled up. */
    double SMALL = 1e-50;

    /** Returns the length of a row. */
    int width();

    /**
     * Takes steps through some rows. A step multiplies its row, entry by entry, by the vector that is carried to it,
     * and carries that times the matrix on.
     *
     * @param rows the rows in the order of the steps, so their row step may be negative
     * @param carried row i is carried to step i, which writes row i + 1; with a row step of 0 one vector serves
     *     throughout
     * @return the first step that left its row with no entry above about {@link #SMALL}, which is the last one taken;
     *     or else the number of rows
     */
    int run(Block rows, Block carried);

    /** Adds leftᵀ·right to the sums. All three are row-major and as wide as a row. */
    void addOuterProducts(Block left, Block right, Block sums);

    /**
     * For each pair of rows a and b, divides a by a·b and then multiplies b by a, so that b sums to 1. Returns the
     * smallest a·b.
     */
    default double normalizeOverlaps(Block a, Block b) {
        double[] left = a.values();
        double[] right = b.values();
        int width = width();
        double smallest = Double.POSITIVE_INFINITY;
        for (int row = 0; row < a.rows(); row++) {
            int leftAt = a.start(row);
            int rightAt = b.start(row);
            double overlap = Arithmetic.scalar().dot(left, leftAt, right, rightAt, width);
            smallest = overlap < smallest ? overlap : smallest;
            double inverse = 1 / overlap;
            for (int i = 0; i < width; i++) {
                left[leftAt + i] *= inverse;
                right[rightAt + i] *= left[leftAt + i];
            }
        }
        return smallest;
    }
}
