package dev.ansatz.invariance;

import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.linalg.Matrix;

/**
 * Turns a row x into <i>y<sub>nm</sub> = Σ<sub>i</sub> (w<sub>in</sub>·x)<sup>m</sup></i>, for each projection n and
 * moment m.
 */
public interface Signature extends VectorTransformer {
    /** Returns the weight vectors of one projection, a row for each, as they act on the features. */
    Matrix weights(int projection);

    /** Returns the number of projections. */
    int projections();
}
