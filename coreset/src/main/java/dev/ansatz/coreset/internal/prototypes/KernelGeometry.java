package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.Run;
import dev.ansatz.core.kernel.KernelMatrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import java.util.stream.IntStream;

/**
 * The coordinates in which the cost is computed. A row z and a prototype w have the inner product z·w, and w has the
 * squared norm wᵀMw. In general z holds a row's kernel values with the basis, w is the prototype's coefficients γ, and
 * M is the basis's Gram matrix. Under the linear kernel z and w are plain features and M is the identity, so the basis
 * can be of any size at no cost.
 */
sealed interface KernelGeometry {
    /** Returns the rows z of one block. */
    Block rows(int block);

    /** Returns a row w for each row γ. */
    Block prototypes(Block coefficients);

    /** Returns Mw for each row w. */
    Block timesGram(Block prototypes);

    /** Converts gradients with respect to w into gradients with respect to γ. */
    Block byCoefficient(Block byPrototype);

    /** The geometry of any kernel. */
    record OfKernel(KernelBlockCache allRows, KernelBlockCache gram, Arithmetic arithmetic, Run run)
            implements KernelGeometry {
        /** The cache size in bytes if every row is in the basis, so that the kernel values form a square matrix. */
        private static final double CACHE_OF_SQUARE = 256e6;

        static OfKernel of(KernelMatrix kernel, int[] basis, Arithmetic arithmetic, Run run) {
            double heap = (double) Runtime.getRuntime().maxMemory();
            if (basis.length == kernel.size()) {
                KernelBlockCache square =
                        new KernelBlockCache(kernel, basis, basis, Math.min(CACHE_OF_SQUARE, heap / 3), run);
                return new OfKernel(square, square, arithmetic, run);
            }
            int[] all = IntStream.range(0, kernel.size()).toArray();
            return new OfKernel(
                    new KernelBlockCache(kernel, all, basis, 0.45 * heap, run),
                    new KernelBlockCache(kernel, basis, basis, 0.1 * heap, run),
                    arithmetic,
                    run);
        }

        @Override
        public Block rows(int block) {
            return allRows.block(block);
        }

        @Override
        public Block prototypes(Block coefficients) {
            return coefficients;
        }

        @Override
        public Block timesGram(Block prototypes) {
            Factor factor = arithmetic.factor(prototypes.transposed());
            Block columns = Block.zeros(prototypes.columns(), prototypes.rows());
            Parallel.forEach(
                    run,
                    gram.count(),
                    block -> factor.addProduct(gram.block(block), KernelBlockCache.block(columns, block)));
            return columns.transposed().copy();
        }

        @Override
        public Block byCoefficient(Block byPrototype) {
            return byPrototype;
        }
    }

    /** The geometry of the linear kernel, with the features of all rows and of the basis. */
    record OfFeatures(Block features, Block basis, Arithmetic arithmetic) implements KernelGeometry {
        @Override
        public Block rows(int block) {
            return KernelBlockCache.block(features, block);
        }

        @Override
        public Block prototypes(Block coefficients) {
            return arithmetic.product(coefficients, basis);
        }

        @Override
        public Block timesGram(Block prototypes) {
            return prototypes;
        }

        @Override
        public Block byCoefficient(Block byPrototype) {
            return arithmetic.product(byPrototype, basis.transposed());
        }
    }
}
