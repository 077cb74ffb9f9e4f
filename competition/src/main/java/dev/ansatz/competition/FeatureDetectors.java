package dev.ansatz.competition;

import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.linalg.Matrix;

/**
 * A transformer that turns a row into its code, the responses of the learned detectors. A row's code does not depend on
 * the other rows. Only Ansatz implements this interface, and it may gain methods.
 */
public interface FeatureDetectors extends VectorTransformer {
    /** Returns a row for each detector: the pattern in the input that it stands for, up to its scale. */
    Matrix patterns();
}
