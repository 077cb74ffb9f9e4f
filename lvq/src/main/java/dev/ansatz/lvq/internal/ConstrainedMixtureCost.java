package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.prototype.Mixture;
import dev.ansatz.core.toolkit.prototype.RowCost;

/**
 * The cost of constrained RSLVQ: the energy of the row's own class, plus α Σ hinge(p(c | x) − p(y | x)) over the
 * others.
 *
 * @param codebook the prototypes' classes
 * @param width 2σ²
 * @param alpha the price of a mistake
 * @param hinge max(0, t), or a smooth form of it
 */
public record ConstrainedMixtureCost(Codebook codebook, double width, double alpha, Hinge hinge) implements RowCost {
    @Override
    public double evaluate(double[] distances, int label, double[] slopes) {
        double[] shares = Mixture.ofAll(distances, width).shares();
        double[] posteriors = codebook.sumByClass(shares);

        // The pressure on a class is ∂penalty / ∂p(c | x).
        double penalty = 0;
        double[] pressure = new double[posteriors.length];
        for (int c = 0; c < posteriors.length; c++) {
            if (c != label) {
                double violation = posteriors[c] - posteriors[label];
                penalty += hinge.value(violation);
                pressure[c] = hinge.slope(violation);
                pressure[label] -= pressure[c];
            }
        }
        double meanPressure = Arithmetic.scalar().dot(posteriors, 0, pressure, 0, pressure.length);

        Mixture own = Mixture.ofClass(distances, width, codebook, label);
        for (int k = 0; k < slopes.length; k++) {
            double throughPosteriors = shares[k] * (pressure[codebook.classOf()[k]] - meanPressure);
            slopes[k] = (own.shares()[k] - alpha * throughPosteriors) / width;
        }
        return own.energy() + alpha * penalty;
    }
}
