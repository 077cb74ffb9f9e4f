package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.prototype.RowCost;
import dev.ansatz.core.toolkit.solve.Objective;

/**
 * The weighted mean of a cost over all rows, with its gradient.
 *
 * @param data the rows
 * @param layout the layout of the parameters
 * @param cost the cost of one row
 * @param weights the weight of a row of each class; over all rows they sum to 1
 * @param arithmetic the implementation that suits the data's size
 */
public record MeanCost(
        Partitions<LvqPartition> data, ParameterLayout layout, RowCost cost, double[] weights, Arithmetic arithmetic)
        implements Objective {
    @Override
    public double evaluate(double[] parameters, double[] gradient) {
        GradientTask task = new GradientTask(layout, cost, weights, arithmetic, parameters);
        double[] sums = layout.isShared()
                ? data.sum(new GradientPass(task)::over)
                : data.sum(rows -> DifferencePass.over(task, rows));
        System.arraycopy(sums, 0, gradient, 0, gradient.length);
        return sums[gradient.length];
    }
}
