package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.prototype.RowCost;
import java.util.stream.IntStream;

/**
 * The mean cost of the rows as a function of the prototypes' coefficients γ. With z, w and M as in {@link
 * KernelGeometry}, the squared distance d and h = ∂cost/∂d, the gradient for a prototype is <i>2 Σ<sub>rows</sub> h (Mw
 * − z)</i>.
 *
 * @param geometry the rows and the basis
 * @param blocks all rows
 * @param size the number of rows
 * @param arithmetic the implementation that suits the data's size
 */
record KernelRslvqCost(KernelGeometry geometry, Partitions<RowBlocks> blocks, int size, Arithmetic arithmetic) {
    /** The mean cost, and its unconstrained gradient with respect to γ. */
    record Value(double cost, Block gradient) {}

    Value at(Block coefficients, RowCost cost) {
        Block prototypes = geometry.prototypes(coefficients);
        Block timesGram = geometry.timesGram(prototypes);
        double[] norms = squaredLengths(prototypes, timesGram);

        int entries = prototypes.rows() * prototypes.columns();
        double[] sums = blocks.sum(new PartialSums(prototypes, norms, cost, size, arithmetic));

        Block byPrototype = Block.of(sums, 0, prototypes.rows(), prototypes.columns());
        for (int k = 0; k < prototypes.rows(); k++) {
            byPrototype.addToRow(k, -sums[entries + k], timesGram, k, arithmetic);
        }
        return new Value(sums[sums.length - 1], geometry.byCoefficient(byPrototype));
    }

    /** Returns wᵀMw of each prototype. */
    static double[] squaredLengths(Block prototypes, Block timesGram) {
        return IntStream.range(0, prototypes.rows())
                .mapToDouble(k -> prototypes.dot(k, timesGram, k, Arithmetic.scalar()))
                .toArray();
    }

    /** Computes one partition's part of three means: −2h·z for each prototype, then −2h for each, then the cost. */
    private record PartialSums(Block prototypes, double[] norms, RowCost cost, int size, Arithmetic arithmetic)
            implements Partitions.Mapper<RowBlocks, double[]> {
        @Override
        public double[] apply(RowBlocks blocks) {
            Factor factor = arithmetic.factor(prototypes.transposed());
            int dimension = prototypes.columns();
            int entries = norms.length * dimension;
            double[] sums = new double[entries + norms.length + 1];
            double[] distances = new double[norms.length];
            double[] derivatives = new double[norms.length];
            for (int block = 0; block < blocks.count(); block++) {
                Block rows = blocks.rows(block);
                Block table = factor.product(rows, norms.length);
                for (int row = 0; row < rows.rows(); row++) {
                    // k(x, x) is left out: the cost depends on differences of distances only.
                    for (int k = 0; k < norms.length; k++) {
                        distances[k] = norms[k] - 2 * table.get(row, k);
                        derivatives[k] = 0;
                    }
                    sums[sums.length - 1] += cost.evaluate(distances, blocks.label(block, row), derivatives) / size;
                    for (int k = 0; k < norms.length; k++) {
                        // Denormal derivatives count for nothing, and would slow the product down many times.
                        table.set(row, k, Math.abs(derivatives[k]) < 1e-200 ? 0 : -2 * derivatives[k] / size);
                        sums[entries + k] += table.get(row, k);
                    }
                }
                arithmetic.addProduct(table.transposed(), rows, Block.of(sums, 0, norms.length, dimension));
            }
            return sums;
        }
    }
}
