package dev.ansatz.coreset;

import dev.ansatz.core.learn.Explainable;
import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.core.linalg.Matrix;

/**
 * An outlier detector learned from normal rows. Its <em>normality</em> g(x) is a weighted sum of Gaussians on the
 * support vectors, and of their derivatives at any <em>knots</em>, the points at which prior knowledge is enforced. The
 * score is <i>ln(τ / g(x))</i>, where τ is the level of g on the boundary: 0 there, negative inside, and growing
 * without bound outside. A row outside a valid range scores 2 or more. A model from a file of format 1 scores <i>1 −
 * g(x) / ρ</i>, with the level {@link #rho ρ}. Scoring one row allocates nothing that grows with the number of terms.
 *
 * <p>An explanation splits a row's score less {@link #normalScore} in proportion to its squared distance, in each
 * feature, from the support vectors near it.
 */
public interface OneClassModel extends VectorOutlierDetector, Explainable {
    /** Returns the score of the most normal point near the heaviest support vectors, from which explanations count. */
    double normalScore();

    /** Returns the width σ of the Gaussians. */
    double sigma();

    /** Returns the level ρ that g keeps on the training rows, up to their slack. */
    double rho();

    /** Returns ln τ, where τ is the level of g that scores 0. */
    double logLevel();

    /** Returns the support vectors: the training rows that have a positive weight. */
    Matrix vectors();

    /** Returns the weights α of the support vectors, which sum to 1. */
    double[] vectorWeights();

    /** Returns the knots that have a weight. */
    Matrix knots();

    /** Returns the weights β of the knots. */
    double[] knotWeights();

    @Override
    OneClassModel withThreshold(double threshold);
}
