package dev.ansatz.core.baseline;

import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.VectorClassifier;

/**
 * Stored rows that vote. A class scores its share of the votes; of equally near rows the earlier one votes. Only Ansatz
 * implements this interface, and it may gain methods.
 */
public interface KnnModel extends VectorClassifier {
    /** Returns the number of rows that vote. */
    int k();

    /** Returns the stored rows. */
    LabeledData rows();
}
