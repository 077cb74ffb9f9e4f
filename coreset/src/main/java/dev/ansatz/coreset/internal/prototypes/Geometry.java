package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.Run;
import dev.ansatz.core.kernel.KernelMatrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import java.util.stream.IntStream;

/**
 * Coordinates in which a row z and a prototype w have the inner product z·w, and w has the squared length wᵀMw. In
 * general z is κ(x), w is γ, and M is the basis's Gram matrix. Under the linear kernel the features themselves serve,
 * and the basis can be of any size at no cost.
 */
sealed interface Geometry {
    /** Returns the rows z of one band. */
    Block rows(int band);

    /** Returns a row w for each row γ. */
    Block prototypes(Block mixes);

    /** Returns Mw for each row w. */
    Block lowered(Block prototypes);

    /** Turns gradients by w into gradients by γ. */
    Block byMix(Block byPrototype);

    /** Any kernel. */
    record OfKernel(KernelBands allRows, KernelBands gram, Arithmetic arithmetic, Run run) implements Geometry {
        /** With every row in the basis the kernel values are an n x n matrix, of which only this much is kept. */
        private static final double CACHE_OF_SQUARE = 256e6;

        static OfKernel of(KernelMatrix kernel, int[] basis, Arithmetic arithmetic, Run run) {
            double heap = (double) Runtime.getRuntime().maxMemory();
            if (basis.length == kernel.size()) {
                KernelBands square = new KernelBands(kernel, basis, basis, Math.min(CACHE_OF_SQUARE, heap / 3), run);
                return new OfKernel(square, square, arithmetic, run);
            }
            int[] all = IntStream.range(0, kernel.size()).toArray();
            return new OfKernel(
                    new KernelBands(kernel, all, basis, 0.45 * heap, run),
                    new KernelBands(kernel, basis, basis, 0.1 * heap, run),
                    arithmetic,
                    run);
        }

        @Override
        public Block rows(int band) {
            return allRows.band(band);
        }

        @Override
        public Block prototypes(Block mixes) {
            return mixes;
        }

        @Override
        public Block lowered(Block prototypes) {
            Factor factor = arithmetic.factor(prototypes.transposed());
            Block columns = Block.zeros(prototypes.columns(), prototypes.rows());
            Parallel.forEach(
                    run, gram.count(), band -> factor.addProduct(gram.band(band), KernelBands.band(columns, band)));
            return columns.transposed().copy();
        }

        @Override
        public Block byMix(Block byPrototype) {
            return byPrototype;
        }
    }

    /** The linear kernel, with the features of all rows and of the basis. */
    record OfFeatures(Block features, Block basis, Arithmetic arithmetic) implements Geometry {
        @Override
        public Block rows(int band) {
            return KernelBands.band(features, band);
        }

        @Override
        public Block prototypes(Block mixes) {
            return arithmetic.product(mixes, basis);
        }

        @Override
        public Block lowered(Block prototypes) {
            return prototypes;
        }

        @Override
        public Block byMix(Block byPrototype) {
            return arithmetic.product(byPrototype, basis.transposed());
        }
    }
}
