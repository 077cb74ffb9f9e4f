package dev.ansatz.coreset;

import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.core.linalg.Matrix;

/**
 * A description of normal rows. Its normality <i>g(x)</i> is a sum of Gaussians on a few rows, and of their slopes at
 * any knots. The score is <i>1 − g(x) / ρ</i>: about 0 on the boundary, negative inside, and towards 1 far away. A row
 * outside a valid range scores 2 or more. Scoring one row allocates nothing that grows with the model.
 */
public interface OneClassModel extends VectorOutlierDetector {
    /** Returns the width σ of the Gaussians. */
    double sigma();

    /** Returns the level ρ that g keeps on the training rows, up to their slack. */
    double rho();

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
