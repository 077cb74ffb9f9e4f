package dev.ansatz.core.baseline;

import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.linalg.Matrix;

/**
 * A linear function for each class. The scores are posteriors. Only Ansatz implements this interface, and it may gain
 * methods.
 */
public interface LdaModel extends VectorClassifier {
    /** Returns a row for each class: how much its log-odds rise with each feature. */
    Matrix weights();
}
