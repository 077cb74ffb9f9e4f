package dev.ansatz.core.baseline;

import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.Explainable;
import dev.ansatz.core.learn.VectorClassifier;

/**
 * Stored rows that vote. A class scores its share of the votes; of equally near rows the earlier one votes. Only Ansatz
 * implements this interface, and it may gain methods.
 *
 * <p>The margin that it explains is a difference of squared distances. With m the fewest votes that are a majority of
 * the winner's and the rival's together, the vote turns when the rival's m-th nearest row comes nearer than the
 * winner's. The margin is by how much it is farther, and 0 for a tie or a rival with fewer than m rows. It
 * is split by how much nearer the row is, in each feature, to the mean of the winner's k nearest rows than to that of
 * the rival's.
 */
public interface KnnModel extends VectorClassifier, Explainable {
    /** Returns the number of rows that vote. */
    int k();

    /** Returns the stored rows. */
    LabeledData rows();
}
