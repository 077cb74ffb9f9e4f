package dev.ansatz.coreset;

import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.core.linalg.Matrix;

/**
 * A description of normal rows. Its normality <i>g(x)</i> is a sum of Gaussians on some rows, and of their slopes at
 * any knots. The score is <i>ln(τ / g(x))</i>, where τ is the level of g on the boundary: 0 there, negative inside, and
 * growing without bound outside. A row outside a valid range scores 2 or more. A model from a file of format 1 scores
 * <i>1 − g(x) / ρ</i>. Scoring one row allocates nothing that grows with the number of terms.
 */
public interface OneClassModel extends VectorOutlierDetector {
    /** Returns the width σ of the Gaussians. */
    double sigma();

    /** Returns the level ρ that g keeps on the training rows, up to their slack. */
    double rho();

    /** Returns ln τ, where τ is the level of g that scores 0. */
    double logLevel();

    /** Returns the training rows that have a weight. */
    Matrix vectors();

    /** Returns their weights α, which sum to 1. */
    double[] vectorWeights();

    /** Returns the knots that have a weight. */
    Matrix knots();

    /** Returns their weights β. */
    double[] knotWeights();

    @Override
    OneClassModel withThreshold(double threshold);
}
