package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.prototype.RowCost;
import java.util.stream.IntStream;

/**
 * The mean cost of the rows as a function of the mixes γ. With h = ∂cost/∂d, the gradient by a prototype is <i>2
 * Σ<sub>rows</sub> h (Mw − z)</i>.
 *
 * @param geometry the rows and the basis
 * @param bands all rows
 * @param size how many they are
 * @param arithmetic what to compute with
 */
record MixCost(Geometry geometry, Partitions<Bands> bands, int size, Arithmetic arithmetic) {
    /** The mean cost, and its gradient by γ without regard to the constraints. */
    record Value(double cost, Block gradient) {}

    Value at(Block mixes, RowCost cost) {
        Block prototypes = geometry.prototypes(mixes);
        Block lowered = geometry.lowered(prototypes);
        double[] norms = squaredLengths(prototypes, lowered);

        int entries = prototypes.rows() * prototypes.columns();
        double[] sums = bands.sum(new Pass(prototypes, norms, cost, size, arithmetic));

        Block byPrototype = Block.of(sums, 0, prototypes.rows(), prototypes.columns());
        for (int k = 0; k < prototypes.rows(); k++) {
            arithmetic.addScaled(
                    -sums[entries + k],
                    lowered.values(),
                    lowered.start(k),
                    sums,
                    byPrototype.start(k),
                    lowered.columns());
        }
        return new Value(sums[sums.length - 1], geometry.byMix(byPrototype));
    }

    /** Returns wᵀMw of each prototype. */
    static double[] squaredLengths(Block prototypes, Block lowered) {
        return IntStream.range(0, prototypes.rows())
                .mapToDouble(k -> Arithmetic.scalar()
                        .dot(
                                prototypes.values(),
                                prototypes.start(k),
                                lowered.values(),
                                lowered.start(k),
                                lowered.columns()))
                .toArray();
    }

    /** Gives the means of −2h·z for each prototype, then of −2h, then of the cost, as far as some bands go. */
    private record Pass(Block prototypes, double[] norms, RowCost cost, int size, Arithmetic arithmetic)
            implements Partitions.Mapper<Bands, double[]> {
        @Override
        public double[] apply(Bands bands) {
            Factor factor = arithmetic.factor(prototypes.transposed());
            int dimension = prototypes.columns();
            int entries = norms.length * dimension;
            double[] sums = new double[entries + norms.length + 1];
            double[] distances = new double[norms.length];
            double[] slopes = new double[norms.length];
            for (int band = 0; band < bands.count(); band++) {
                Block rows = bands.rows(band);
                Block table = factor.product(rows, norms.length);
                for (int row = 0; row < rows.rows(); row++) {
                    // k(x, x) is left out: the cost depends on differences of distances only.
                    for (int k = 0; k < norms.length; k++) {
                        distances[k] = norms[k] - 2 * table.get(row, k);
                        slopes[k] = 0;
                    }
                    sums[sums.length - 1] += cost.evaluate(distances, bands.label(band, row), slopes) / size;
                    for (int k = 0; k < norms.length; k++) {
                        // Denormal slopes count for nothing, and would slow the product down many times.
                        table.set(row, k, Math.abs(slopes[k]) < 1e-200 ? 0 : -2 * slopes[k] / size);
                        sums[entries + k] += table.get(row, k);
                    }
                }
                arithmetic.addProduct(table.transposed(), rows, Block.of(sums, 0, norms.length, dimension));
            }
            return sums;
        }
    }
}
