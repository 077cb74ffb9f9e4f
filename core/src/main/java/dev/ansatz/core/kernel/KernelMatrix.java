package dev.ansatz.core.kernel;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;

/** The kernel values between all pairs of some items. They need not all exist at once. */
public interface KernelMatrix {
    /** Returns the number of items. */
    int size();

    /** Returns the kernel value of two items. */
    double get(int row, int column);

    /** Returns the values where these rows and columns cross. */
    default Matrix block(int[] rows, int[] columns, Run run) {
        return Matrix.of(rows.length, columns.length, (i, j) -> get(rows[i], columns[j]));
    }
}
