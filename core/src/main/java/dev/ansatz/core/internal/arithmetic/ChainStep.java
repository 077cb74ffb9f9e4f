package dev.ansatz.core.internal.arithmetic;

/**
 * One step of a Markov chain's recursion: weigh a row by the evidence, then multiply it by a fixed square matrix. Rows
 * are {@link #width()} long, with zeros after the last state.
 */
public interface ChainStep {
    /** A row with no entry above this should be scaled up. */
    double SMALL = 1e-20;

    /** Returns the length of a row. */
    int width();

    /**
     * Multiplies the row at {@code at} by the row of {@code carried} at {@code from}, entry by entry, and writes that
     * times the matrix into {@code carried} at {@code to}, which may be the same place. Tells whether the weighed row
     * has an entry above {@link #SMALL}.
     */
    boolean apply(double[] rows, int at, double[] carried, int from, int to);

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
