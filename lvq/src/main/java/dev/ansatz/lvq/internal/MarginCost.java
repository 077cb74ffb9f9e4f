package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.prototype.RowCost;

/**
 * The GLVQ cost f(μ), with μ = (d⁺ − d⁻) / (d⁺ + d⁻). The paper leaves d⁺ = d⁻ = 0 undefined; here that is μ = 0.
 *
 * @param codebook the prototypes' classes
 * @param beta the slope of the sigmoid f, or 0 for the identity
 */
public record MarginCost(Codebook codebook, double beta) implements RowCost {
    @Override
    public double evaluate(double[] distances, int label, double[] derivatives) {
        int own = codebook.nearestOf(label, distances);
        int rival = codebook.nearestRival(label, distances);
        double sum = distances[own] + distances[rival];
        double margin = sum == 0 ? 0 : (distances[own] - distances[rival]) / sum;
        double cost = beta == 0 ? margin : Hinge.sigmoid(beta * margin);
        double costPerMargin = beta == 0 ? 1 : beta * cost * (1 - cost);
        if (sum > Double.MIN_NORMAL) {
            derivatives[own] = costPerMargin * (1 - margin) / sum;
            derivatives[rival] = -costPerMargin * (1 + margin) / sum;
        }
        return cost;
    }
}
