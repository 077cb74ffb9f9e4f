package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.Run;
import dev.ansatz.core.kernel.Kernel;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;

/** Maps a row to its kernel values with the basis. */
sealed interface KernelToBasisMap {
    /** Returns each row's kernel values with the basis. */
    Block toBasis(Matrix rows, Run run);

    /** Evaluates a kernel on the features. */
    record ByKernel(Kernel kernel, Matrix basis) implements KernelToBasisMap {
        @Override
        public Block toBasis(Matrix rows, Run run) {
            return KernelBlockCache.requireFinite(kernel.block(rows, basis, run))
                    .view();
        }
    }

    /** Picks the basis's columns from a row of proximities. */
    record ByColumns(KernelChoice kind, int[] columns) implements KernelToBasisMap {
        @Override
        public Block toBasis(Matrix rows, Run run) {
            double factor = kind.factor();
            return KernelBlockCache.requireFinite(
                            Matrix.of(rows.rows(), columns.length, (row, l) -> factor * rows.get(row, columns[l])))
                    .view();
        }
    }
}
