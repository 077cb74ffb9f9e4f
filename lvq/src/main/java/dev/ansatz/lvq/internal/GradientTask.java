package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.prototype.RowCost;
import java.io.Serializable;

/**
 * The inputs of one evaluation of the cost and its gradient. Only these are serialised for another machine.
 *
 * @param layout the layout of the parameters
 * @param cost the cost of one row
 * @param weights the weight of a row of each class
 * @param arithmetic the implementation that suits the data's size
 * @param parameters where to evaluate
 */
record GradientTask(ParameterLayout layout, RowCost cost, double[] weights, Arithmetic arithmetic, double[] parameters)
        implements Serializable {
    /** Overwrites each squared distance d of a table with its weighted −2 ∂cost/∂d, and returns the weighted cost. */
    double replaceDistancesBySlopes(Block table, int[] labels, int firstLabel) {
        double[] distances = new double[table.columns()];
        double[] derivatives = new double[table.columns()];
        double sum = 0;
        for (int row = 0; row < table.rows(); row++) {
            int label = labels[firstLabel + row];
            double weight = weights[label];
            System.arraycopy(table.values(), table.start(row), distances, 0, distances.length);
            sum += weight * cost.evaluate(distances, label, derivatives);
            for (int k = 0; k < derivatives.length; k++) {
                table.set(row, k, -2 * weight * derivatives[k]);
                derivatives[k] = 0;
            }
        }
        return sum;
    }
}
