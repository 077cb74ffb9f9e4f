package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * One evaluation from the differences δ = M(x − w) themselves, where the mask M gives 0 for a missing value. It serves
 * diagonal and local metrics, and rows with missing values. With z = Ωδ, d = |z|² and h = ∂cost/∂d, <i>∂/∂w = −2 Σ h
 * MΩᵀz</i> and <i>∂/∂Ω = 2 Σ h z δᵀ</i>.
 */
final class DifferencePass {
    private static final int BLOCK_ROWS = 256;

    private final GradientTask task;
    private final ParameterLayout layout;
    private final Arithmetic arithmetic;
    private final LvqPartition rows;
    private final Block prototypes;
    private final Metric metric;
    private final List<UnaryOperator<Block>> projectors;
    private final double[] sums;

    private DifferencePass(GradientTask task, LvqPartition rows) {
        this.task = task;
        this.layout = task.layout();
        this.arithmetic = task.arithmetic();
        this.rows = rows;
        this.prototypes = layout.prototypesIn(task.parameters());
        this.metric = layout.metricIn(task.parameters());
        this.projectors = IntStream.range(0, metric.count())
                .mapToObj(index -> metric.projector(index, arithmetic))
                .toList();
        this.sums = new double[layout.length() + 1];
    }

    /** Returns one partition's part of the gradient, followed by its part of the cost. */
    static double[] over(GradientTask task, LvqPartition rows) {
        DifferencePass pass = new DifferencePass(task, rows);
        for (int first = 0; first < rows.labels().length; first += BLOCK_ROWS) {
            pass.addBlock(first);
        }
        return pass.sums;
    }

    private void addBlock(int first) {
        Block x = rows.features().rowsFrom(first, BLOCK_ROWS);
        Block table = Block.zeros(x.rows(), prototypes.rows());
        for (int k = 0; k < prototypes.rows(); k++) {
            double[] distances = arithmetic.squaredNorms(project(k, differences(x, k)));
            for (int row = 0; row < distances.length; row++) {
                table.set(row, k, distances[row]);
            }
        }
        sums[layout.length()] += task.replaceDistancesBySlopes(table, rows.labels(), first);
        for (int k = 0; k < prototypes.rows(); k++) {
            int prototype = k;
            // In the GLVQ family a row's cost depends on two prototypes only.
            int[] active = IntStream.range(0, x.rows())
                    .filter(row -> table.get(row, prototype) != 0)
                    .toArray();
            if (active.length > 0) {
                addGradient(
                        k,
                        x.selectRows(active),
                        Arrays.stream(active)
                                .mapToDouble(row -> table.get(row, prototype))
                                .toArray());
            }
        }
    }

    /** Adds the gradient through one prototype's distances, given −2h for each row. */
    private void addGradient(int prototype, Block x, double[] slopes) {
        Block differences = differences(x, prototype);
        Block weighted = Block.zeros(x.rows(), x.columns());
        for (int row = 0; row < slopes.length; row++) {
            weighted.addToRow(row, -slopes[row], differences, row, arithmetic);
        }
        int index = metric.indexOf(prototype);
        Block projected = project(prototype, weighted);
        if (layout.diagonal()) {
            Block omega = layout.omegaIn(sums, index);
            for (int row = 0; row < slopes.length; row++) {
                for (int j = 0; j < x.columns(); j++) {
                    omega.add(0, j, projected.get(row, j) * differences.get(row, j));
                }
            }
        } else if (layout.rank() > 0) {
            arithmetic.addProduct(projected.transposed(), differences, layout.omegaIn(sums, index));
        }
        Block gradient = layout.prototypesIn(sums);
        // Without a mask, Λ can be applied once to the sum of the rows.
        Block pulls = rows.complete() ? sumOfRows(weighted) : weighted;
        for (int row = 0; row < pulls.rows(); row++) {
            double[] pull = metric.weigh(index, pulls.row(row), arithmetic);
            for (int j = 0; j < pull.length; j++) {
                gradient.add(prototype, j, Double.isNaN(x.get(row, j)) ? 0 : -pull[j]);
            }
        }
    }

    private Block sumOfRows(Block block) {
        Block sum = Block.zeros(1, block.columns());
        for (int row = 0; row < block.rows(); row++) {
            sum.addToRow(0, 1, block, row, arithmetic);
        }
        return sum;
    }

    private Block differences(Block x, int prototype) {
        Block differences = Matrices.centred(x, prototypes.row(prototype), 1);
        if (!rows.complete()) {
            double[] values = differences.values();
            Arrays.setAll(values, i -> Double.isNaN(values[i]) ? 0 : values[i]);
        }
        return differences;
    }

    private Block project(int prototype, Block differences) {
        return projectors.get(metric.indexOf(prototype)).apply(differences);
    }
}
