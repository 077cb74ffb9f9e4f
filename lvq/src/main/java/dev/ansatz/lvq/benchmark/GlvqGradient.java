package dev.ansatz.lvq.benchmark;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.prototype.RowCost;
import dev.ansatz.lvq.internal.LvqPartition;
import dev.ansatz.lvq.internal.MarginCost;
import dev.ansatz.lvq.internal.MeanCost;
import dev.ansatz.lvq.internal.ParameterLayout;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Evaluates the GLVQ cost and its gradient on fixed rows, with one prototype for each class. */
public final class GlvqGradient {
    private final ParameterLayout layout;
    private final List<LvqPartition> partitions;
    private final RowCost cost;
    private final double[] weights;

    /** Partitions the rows as a fit does. The labels are class indices, and β is the slope of the sigmoid. */
    public GlvqGradient(Matrix rows, int[] labels, int classes, double beta) {
        this.layout = new ParameterLayout(classes, rows.columns(), 0);
        this.partitions = LvqPartition.partition(rows.view(), labels, layout.operationsPerRow());
        this.cost = new MarginCost(new Codebook(IntStream.range(0, classes).toArray(), classes), beta);
        this.weights =
                DoubleStream.generate(() -> 1.0 / rows.rows()).limit(classes).toArray();
    }

    /** Returns the gradient of the mean cost at these prototypes, which follow one another in the array. */
    public double[] at(double[] prototypes, Run run) {
        double[] gradient = new double[prototypes.length];
        new MeanCost(Partitions.local(partitions, run), layout, cost, weights, Arithmetic.fastest())
                .evaluate(prototypes, gradient);
        return gradient;
    }
}
