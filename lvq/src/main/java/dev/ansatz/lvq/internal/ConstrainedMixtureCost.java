package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.prototype.Mixture;
import dev.ansatz.core.toolkit.prototype.RowCost;

/**
 * The cost of constrained RSLVQ for a row x of class y: the negative log-likelihood of x under the mixture of y, plus α
 * Σ hinge(p(c | x) − p(y | x)) over the other classes c.
 *
 * @param codebook the prototypes' classes
 * @param width 2σ²
 * @param alpha the weight α of the hinge loss
 * @param hinge max(0, t), or a smooth form of it
 */
public record ConstrainedMixtureCost(Codebook codebook, double width, double alpha, Hinge hinge) implements RowCost {
    @Override
    public double evaluate(double[] distances, int label, double[] derivatives) {
        double[] responsibilities = Mixture.ofAll(distances, width).shares();
        double[] posteriors = codebook.sumByClass(responsibilities);

        // Entry c of byPosterior is ∂penalty / ∂p(c | x).
        double penalty = 0;
        double[] byPosterior = new double[posteriors.length];
        for (int c = 0; c < posteriors.length; c++) {
            if (c != label) {
                double violation = posteriors[c] - posteriors[label];
                penalty += hinge.value(violation);
                byPosterior[c] = hinge.slope(violation);
                byPosterior[label] -= byPosterior[c];
            }
        }
        double meanByPosterior = Arithmetic.scalar().dot(posteriors, 0, byPosterior, 0, byPosterior.length);

        Mixture own = Mixture.ofClass(distances, width, codebook, label);
        for (int k = 0; k < derivatives.length; k++) {
            double throughPosteriors = responsibilities[k] * (byPosterior[codebook.classOf()[k]] - meanByPosterior);
            derivatives[k] = (own.shares()[k] - alpha * throughPosteriors) / width;
        }
        return own.energy() + alpha * penalty;
    }
}
