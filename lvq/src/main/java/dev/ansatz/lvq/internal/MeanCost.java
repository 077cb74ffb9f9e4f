package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.prototype.RowCost;
import dev.ansatz.core.toolkit.solve.Objective;

/**
 * The weighted mean of a cost over all rows, with its gradient.
 *
 * @param data the rows
 * @param shape the layout of the parameters
 * @param cost the cost of one row
 * @param weights what a row of each class weighs; over all rows they sum to 1
 * @param arithmetic the implementation that suits the data's size
 */
public record MeanCost(Partitions<Rows> data, Shape shape, RowCost cost, double[] weights, Arithmetic arithmetic)
        implements Objective {
    @Override
    public double evaluate(double[] parameters, double[] gradient) {
        Pass.Order order = new Pass.Order(shape, cost, weights, arithmetic, parameters);
        double[] sums = data.sum(new Pass(order)::over);
        System.arraycopy(sums, 0, gradient, 0, gradient.length);
        return sums[gradient.length];
    }
}
