package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.Run;
import dev.ansatz.core.kernel.Kernel;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;

/** How a model gets from a new row to its kernel values with the basis. */
sealed interface Reach {
    /** Returns κ(x) for each row. */
    Block toBasis(Matrix rows, Run run);

    /** By a kernel on features. */
    record ByKernel(Kernel kernel, Matrix basis) implements Reach {
        @Override
        public Block toBasis(Matrix rows, Run run) {
            return KernelBands.requireFinite(kernel.block(rows, basis, run)).view();
        }
    }

    /** By picking from a row of proximities. */
    record ByColumns(KernelChoice kind, int[] columns) implements Reach {
        @Override
        public Block toBasis(Matrix rows, Run run) {
            double factor = kind.factor();
            return KernelBands.requireFinite(
                            Matrix.of(rows.rows(), columns.length, (row, l) -> factor * rows.get(row, columns[l])))
                    .view();
        }
    }
}
