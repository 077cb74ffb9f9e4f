package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Distances;
import dev.ansatz.core.toolkit.math.FramedRows;
import dev.ansatz.core.toolkit.prototype.RowCost;
import dev.ansatz.core.toolkit.solve.Objective;

/** The {@link MeanCost} of sparse rows under the Euclidean distance. An evaluation takes two sparse products. */
final class SparseCost implements Objective {
    private final FramedRows rows;
    private final double[] squaredNorms;
    private final int[] labels;
    private final ParameterLayout layout;
    private final RowCost cost;
    private final double[] weights;
    private final Run run;

    /** The prototypes and then their gradient, with a row for each feature, as the sparse products want them. */
    private final Block byFeature;

    SparseCost(FramedRows rows, int[] labels, ParameterLayout layout, RowCost cost, double[] weights, Run run) {
        Memory.require(
                "learning " + layout.prototypes() + " prototypes of " + layout.dimension() + " features",
                (double) MetricPlan.SOLVER_VECTORS * Double.BYTES * layout.length());
        this.rows = rows;
        this.squaredNorms = rows.squaredNorms();
        this.labels = labels;
        this.layout = layout;
        this.cost = cost;
        this.weights = weights;
        this.run = run;
        this.byFeature = Block.zeros(layout.dimension(), layout.prototypes());
    }

    /** Returns the cost of sparse rows under one Ω, without its gradient. */
    static double underMetric(
            TrainingRows rows, ParameterLayout layout, double[] parameters, RowCost cost, double[] weights, Run run) {
        Arithmetic arithmetic = Arithmetic.scalar();
        Block omega = layout.omegaIn(parameters).transposed().copy();
        Block table = new Distances(arithmetic, arithmetic.product(layout.prototypesIn(parameters), omega))
                .of(rows.sparse().orElseThrow().times(omega, run));
        return new GradientTask(layout, cost, weights, arithmetic, parameters)
                .replaceDistancesBySlopes(table, rows.sample().classIndices(), 0);
    }

    @Override
    public double evaluate(double[] parameters, double[] gradient) {
        Arithmetic arithmetic = Arithmetic.scalar();
        Block prototypes = layout.prototypesIn(parameters);
        prototypes.transposed().copyTo(byFeature);
        Block table = rows.times(byFeature, run);
        double[] ofPrototypes = arithmetic.squaredNorms(prototypes);
        for (int row = 0; row < table.rows(); row++) {
            arithmetic.productsToDistances(squaredNorms[row], ofPrototypes, table.values(), table.start(row));
        }
        double value = new GradientTask(layout, cost, weights, arithmetic, parameters)
                .replaceDistancesBySlopes(table, labels, 0);

        // With the slopes s, a prototype's gradient is Σ s (x − w) over the rows x.
        byFeature.clear();
        rows.addTransposedProduct(table, byFeature, run);
        Block byPrototype = layout.prototypesIn(gradient);
        byFeature.transposed().copyTo(byPrototype);
        Block totals = Block.zeros(1, table.columns());
        for (int row = 0; row < table.rows(); row++) {
            totals.addToRow(0, 1, table, row, arithmetic);
        }
        for (int k = 0; k < prototypes.rows(); k++) {
            byPrototype.addToRow(k, -totals.get(0, k), prototypes, k, arithmetic);
        }
        return value;
    }
}
