package dev.ansatz.core.learn;

import dev.ansatz.core.linalg.Matrix;

/** A transformer to (x − centre)·a for some orthonormal axes a. Explanations are traced back through it. */
public interface OrthogonalProjection extends VectorTransformer {
    /** Returns the row that becomes 0. */
    double[] centre();

    /** Returns a row for each axis. */
    Matrix axes();
}
