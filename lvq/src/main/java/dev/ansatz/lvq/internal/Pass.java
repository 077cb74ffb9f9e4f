package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Distances;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.prototype.RowCost;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * One evaluation of the cost and its gradient. With z = Ωx, v = Ωw (or just x and w) and h = ∂cost/∂d for d = |z − v|²,
 * <i>∂/∂v = 2 Σ<sub>rows</sub> h (v − z)</i> and <i>∂/∂z = 2 Σ<sub>prototypes</sub> h (z − v)</i>. The chain rule leads
 * back to w and Ω.
 */
final class Pass implements Serializable {
    /** Rows are taken in blocks of about this many numbers, which stay in the cache from distances to gradient. */
    private static final int BLOCK_NUMBERS = 1 << 16;

    private final Order problem;
    private final Arithmetic arithmetic;
    private final Shape shape;
    private final Block prototypes;
    private final Block omega;
    private final @Nullable Factor projection;
    private final Block projectedPrototypes;
    private final Distances toPrototypes;

    /** All that a pass is made from, and all that travels to another machine. */
    record Order(Shape shape, RowCost cost, double[] weights, Arithmetic arithmetic, double[] parameters)
            implements Serializable {}

    Pass(Order problem) {
        double[] parameters = problem.parameters();
        this.problem = problem;
        this.arithmetic = problem.arithmetic();
        this.shape = problem.shape();
        this.prototypes = shape.prototypesIn(parameters);
        this.omega = shape.omegaIn(parameters);
        this.projection = shape.rank() == 0 ? null : arithmetic.factor(omega.transposed());
        this.projectedPrototypes = project(prototypes);
        this.toPrototypes = new Distances(arithmetic, projectedPrototypes);
    }

    /** Returns one partition's part of the gradient, followed by its part of the cost. */
    double[] over(Rows rows) {
        double[] sums = new double[shape.length() + 1];
        Block byPrototype = Block.zeros(shape.prototypes(), projectedPrototypes.columns());
        // Products with Ω need long blocks more than they need the cache.
        int blockRows = projection != null
                ? 256
                : Math.max(16, BLOCK_NUMBERS / (shape.dimension() + 2 * shape.prototypes())) / 8 * 8;
        for (int first = 0; first < rows.labels().length; first += blockRows) {
            Block x = rows.features().rowsFrom(first, blockRows);
            Block z = project(x);
            Block table = projection == null ? toPrototypes.of(z, rows.squaredNorms(), first) : toPrototypes.of(z);
            sums[shape.length()] += replaceDistancesBySlopes(table, rows.labels(), first);
            addPull(table.transposed(), projectedPrototypes, z, byPrototype);
            if (projection != null) {
                Block byRow = Block.zeros(z.rows(), z.columns());
                addPull(table, z, projectedPrototypes, byRow);
                arithmetic.addProduct(byRow.transposed(), x, shape.omegaIn(sums));
            }
        }
        if (projection == null) {
            byPrototype.copyTo(shape.prototypesIn(sums));
        } else {
            arithmetic.addProduct(byPrototype, omega, shape.prototypesIn(sums));
            arithmetic.addProduct(byPrototype.transposed(), prototypes, shape.omegaIn(sums));
        }
        return sums;
    }

    /** Overwrites each d with its weighted −2h, and returns the weighted cost. */
    private double replaceDistancesBySlopes(Block table, int[] labels, int firstLabel) {
        double[] distances = new double[table.columns()];
        double[] slopes = new double[table.columns()];
        double cost = 0;
        for (int row = 0; row < table.rows(); row++) {
            int label = labels[firstLabel + row];
            double weight = problem.weights()[label];
            System.arraycopy(table.values(), table.start(row), distances, 0, distances.length);
            cost += weight * problem.cost().evaluate(distances, label, slopes);
            for (int k = 0; k < slopes.length; k++) {
                table.set(row, k, -2 * weight * slopes[k]);
                slopes[k] = 0;
            }
        }
        return cost;
    }

    /** Adds Σ<sub>j</sub> slopes(i, j)·(others<sub>j</sub> − own<sub>i</sub>) to each row i of the gradient. */
    private void addPull(Block slopes, Block own, Block others, Block gradient) {
        // Most slopes are zero: in the GLVQ family a row touches two prototypes.
        arithmetic.addSparseProduct(slopes, others, gradient);
        for (int i = 0; i < slopes.rows(); i++) {
            double total = 0;
            for (int j = 0; j < slopes.columns(); j++) {
                total += slopes.get(i, j);
            }
            arithmetic.addScaled(
                    -total, own.values(), own.start(i), gradient.values(), gradient.start(i), gradient.columns());
        }
    }

    private Object writeReplace() {
        return new Travelling(problem);
    }

    /** The factors are packed for this processor, so the receiver makes its own. */
    private record Travelling(Order problem) implements Serializable {
        private Object readResolve() {
            return new Pass(problem);
        }
    }

    private Block project(Block rows) {
        return projection == null ? rows : projection.product(rows, shape.rank());
    }
}
