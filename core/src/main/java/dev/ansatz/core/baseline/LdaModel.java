package dev.ansatz.core.baseline;

import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.linalg.Matrix;

/**
 * A linear function for each class. The scores are posteriors. Only Ansatz implements this interface, and it may gain
 * methods.
 */
public interface LdaModel extends VectorClassifier {
    /**
     * Returns a row for each class: its weight for each feature. The log-odds of two classes rise by the difference of
     * theirs.
     */
    Matrix weights();
}
