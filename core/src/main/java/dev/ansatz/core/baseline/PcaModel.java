package dev.ansatz.core.baseline;

import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.linalg.Matrix;

/**
 * Principal axes. The new features are called pc1, pc2 and so on. Only Ansatz implements this interface, and it may
 * gain methods.
 */
public interface PcaModel extends VectorTransformer {
    /** Returns a row of length 1 for each component, with its largest entry positive. */
    Matrix axes();

    /** Returns each component's share of the total variance. */
    double[] varianceShares();
}
