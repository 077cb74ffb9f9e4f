package dev.ansatz.invariance;

import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.linalg.Matrix;

/**
 * A transformer that turns a row x into <i>y<sub>nm</sub> = Σ<sub>i</sub> (w<sub>in</sub>·x)<sup>m</sup></i>, where the
 * w<sub>in</sub> are the weight vectors of projection n, and m is the order of a moment.
 */
public interface Signature extends VectorTransformer {
    /** Returns the weight vectors of one projection, a row for each, as they act on the features. */
    Matrix weights(int projection);

    /** Returns the number of projections. */
    int projections();
}
