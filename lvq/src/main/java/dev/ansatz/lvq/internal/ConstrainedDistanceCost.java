package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.prototype.RowCost;

/**
 * The cost of constrained GLVQ: d⁺ + α·max(0, d⁺ − d⁻). That maximum has a kink at 0, and another wherever the nearest
 * rival changes. L-BFGS stalls at either, so both are smoothed: τ·log(1 + Σ<sub>rivals</sub> e<sup>(d⁺ − d)/τ</sup>).
 *
 * @param codebook the prototypes' classes
 * @param alpha the weight of the hinge loss
 * @param hinge the smoothing
 */
public record ConstrainedDistanceCost(Codebook codebook, double alpha, Hinge hinge) implements RowCost {
    @Override
    public double evaluate(double[] distances, int label, double[] derivatives) {
        int own = codebook.nearestOf(label, distances);
        double worst = Math.max(0, distances[own] - distances[codebook.nearestRival(label, distances)]);

        // The derivatives first hold each rival's term of the sum, measured from the worst violation.
        double rivalTerms = 0;
        for (int k = 0; k < derivatives.length; k++) {
            derivatives[k] = codebook.classOf()[k] == label ? 0 : hinge.term(distances[own] - distances[k] - worst);
            rivalTerms += derivatives[k];
        }
        double sum = hinge.term(-worst) + rivalTerms;
        for (int k = 0; k < derivatives.length; k++) {
            derivatives[k] *= -alpha / sum;
        }
        derivatives[own] = 1 + alpha * rivalTerms / sum;
        return distances[own] + alpha * (sum == 1 ? worst : worst + hinge.width() * Math.log(sum));
    }

    @Override
    public double growth(double lengthFactor) {
        return lengthFactor * lengthFactor;
    }
}
