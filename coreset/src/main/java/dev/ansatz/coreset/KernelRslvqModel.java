package dev.ansatz.coreset;

import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.linalg.Matrix;
import java.util.List;

/**
 * Prototypes in a kernel's feature space, each a mix <i>Σ γ<sub>l</sub> Φ(b<sub>l</sub>)</i> of the rows of a small
 * basis. The scores are class posteriors. A model of proximities takes a row with a value for each training item, and
 * reads only those of the basis.
 */
public interface KernelRslvqModel extends VectorClassifier {
    /** Returns the indices of the training rows that form the basis. */
    int[] basisRows();

    /** Returns γ: for each prototype a row of weights over the basis, none negative, which sum to 1. */
    Matrix mixes();

    /** Returns the class of each prototype. */
    List<String> prototypeLabels();

    /** Returns the width σ of the prototypes' Gaussians, in the feature space. */
    double sigma();
}
