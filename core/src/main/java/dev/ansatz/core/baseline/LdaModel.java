package dev.ansatz.core.baseline;

import dev.ansatz.core.learn.Explainable;
import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.linalg.Matrix;

/**
 * A linear function for each class. The scores are posteriors. Only Ansatz implements this interface, and it may gain
 * methods.
 *
 * <p>The margin that it explains is the log-odds of the winner over the rival. A feature contributes the difference of
 * their weights times the row's distance from the point where the line through their means crosses their boundary.
 */
public interface LdaModel extends VectorClassifier, Explainable {
    /**
     * Returns a row for each class: its weight for each feature. The log-odds of two classes rise by the difference of
     * theirs.
     */
    Matrix weights();
}
