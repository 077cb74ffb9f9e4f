package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Distances;
import dev.ansatz.core.toolkit.math.Factor;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * One evaluation under a shared metric, a partition at a time. For a row x and a prototype w, let z = Ωx and v =
 * Ωw (or x and w if there is no Ω), d = |z − v|², and h = ∂cost/∂d. Then <i>∂/∂v = 2 Σ<sub>rows</sub> h (v − z)</i> and
 * <i>∂/∂z = 2 Σ<sub>prototypes</sub> h (z − v)</i>, and the chain rule gives the gradients for w and Ω.
 */
final class GradientPass implements Serializable {
    /** Rows are taken in blocks of about this many numbers, which stay in the cache from distances to gradient. */
    private static final int BLOCK_NUMBERS = 1 << 16;

    private final GradientTask task;
    private final Arithmetic arithmetic;
    private final ParameterLayout layout;
    private final Block prototypes;
    private final Block omega;
    private final @Nullable Factor projection;
    private final Block projectedPrototypes;
    private final Distances toPrototypes;

    GradientPass(GradientTask task) {
        double[] parameters = task.parameters();
        this.task = task;
        this.arithmetic = task.arithmetic();
        this.layout = task.layout();
        this.prototypes = layout.prototypesIn(parameters);
        this.omega = layout.omegaIn(parameters);
        this.projection = layout.rank() == 0 ? null : arithmetic.factor(omega.transposed());
        this.projectedPrototypes = project(prototypes);
        this.toPrototypes = new Distances(arithmetic, projectedPrototypes);
    }

    /** Returns one partition's part of the gradient, followed by its part of the cost. */
    double[] over(LvqPartition rows) {
        if (!rows.complete()) {
            return DifferencePass.over(task, rows);
        }
        double[] sums = new double[layout.length() + 1];
        Block byPrototype = Block.zeros(layout.prototypes(), projectedPrototypes.columns());
        // Products with Ω gain more from long blocks than from staying in the cache.
        int blockRows = projection != null
                ? 256
                : Math.max(16, BLOCK_NUMBERS / (layout.dimension() + 2 * layout.prototypes())) / 8 * 8;
        for (int first = 0; first < rows.labels().length; first += blockRows) {
            Block x = rows.features().rowsFrom(first, blockRows);
            Block z = project(x);
            Block table = projection == null ? toPrototypes.of(z, rows.squaredNorms(), first) : toPrototypes.of(z);
            sums[layout.length()] += task.replaceDistancesBySlopes(table, rows.labels(), first);
            addWeightedDifferences(table.transposed(), projectedPrototypes, z, byPrototype);
            if (projection != null) {
                Block byRow = Block.zeros(z.rows(), z.columns());
                addWeightedDifferences(table, z, projectedPrototypes, byRow);
                arithmetic.addProduct(byRow.transposed(), x, layout.omegaIn(sums));
            }
        }
        if (projection == null) {
            byPrototype.copyTo(layout.prototypesIn(sums));
        } else {
            arithmetic.addProduct(byPrototype, omega, layout.prototypesIn(sums));
            arithmetic.addProduct(byPrototype.transposed(), prototypes, layout.omegaIn(sums));
        }
        return sums;
    }

    /** Adds Σ<sub>j</sub> derivatives(i, j)·(others<sub>j</sub> − own<sub>i</sub>) to each row i of the gradient. */
    private void addWeightedDifferences(Block derivatives, Block own, Block others, Block gradient) {
        // Most derivatives are zero: in the GLVQ family a row's cost depends on two prototypes.
        arithmetic.addSparseProduct(derivatives, others, gradient);
        for (int i = 0; i < derivatives.rows(); i++) {
            double total = 0;
            for (int j = 0; j < derivatives.columns(); j++) {
                total += derivatives.get(i, j);
            }
            gradient.addToRow(i, -total, own, i, arithmetic);
        }
    }

    private Object writeReplace() {
        return new SerialForm(task);
    }

    /** The serialised form of a pass. The receiver rebuilds the matrix factors, which suit one processor. */
    private record SerialForm(GradientTask task) implements Serializable {
        private Object readResolve() {
            return new GradientPass(task);
        }
    }

    private Block project(Block rows) {
        return projection == null ? rows : projection.product(rows, layout.rank());
    }
}
