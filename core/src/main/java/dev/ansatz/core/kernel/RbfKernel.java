package dev.ansatz.core.kernel;

import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Distances;
import dev.ansatz.core.toolkit.math.Matrices;

/** k(x, z) = exp(−γ |x − z|²). */
final class RbfKernel extends Kernel {
    private final double gamma;

    RbfKernel(double gamma) {
        this.gamma = Require.positive("gamma", gamma);
    }

    @Override
    double valueOf(double[] x, double[] z) {
        return Math.exp(-gamma * Arithmetic.scalar().squaredDistance(x, 0, z, 0, x.length));
    }

    @Override
    Block positioned(Block rows, Block reference) {
        return Matrices.centred(rows, Matrices.meanRow(reference), 1);
    }

    @Override
    Columns against(Block fixedRows, Arithmetic arithmetic) {
        Distances distances = new Distances(arithmetic, fixedRows);
        return (rows, squaredNorms, firstNorm, values) -> {
            distances.fill(rows, squaredNorms, firstNorm, values);
            arithmetic.exp(-gamma, values.values(), values.offset(), values.rows() * values.columns());
        };
    }

    @Override
    public String toString() {
        return "rbf:gamma=" + NumberText.shortest(gamma);
    }
}
