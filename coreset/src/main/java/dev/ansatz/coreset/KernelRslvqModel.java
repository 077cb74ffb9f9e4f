package dev.ansatz.coreset;

import dev.ansatz.core.learn.Explainable;
import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.linalg.Matrix;
import java.util.List;

/**
 * Prototypes in a kernel's feature space. Each is a convex combination <i>Σ γ<sub>l</sub> Φ(b<sub>l</sub>)</i> of the
 * rows b<sub>l</sub> of a small basis, where Φ is the feature map. The scores are class posteriors. A model of
 * proximities takes a row with a value for each training item, and reads only those of the basis.
 *
 * <p>An explanation names the nearest prototype of the winner and of the rival, and splits their classes' log-odds
 * among the features, or for proximities among the items of the basis.
 */
public interface KernelRslvqModel extends VectorClassifier, Explainable {
    /** Returns the indices of the training rows that form the basis. */
    int[] basisRows();

    /** Returns the coefficients γ: a row for each prototype, which is not negative and sums to 1. */
    Matrix mixes();

    /** Returns the class of each prototype. */
    List<String> prototypeLabels();

    /** Returns the width σ of the prototypes' Gaussians, in the feature space. */
    double sigma();
}
