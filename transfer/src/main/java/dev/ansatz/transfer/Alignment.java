package dev.ansatz.transfer;

import dev.ansatz.core.learn.VectorModel;
import dev.ansatz.core.linalg.Matrix;
import java.util.List;

/**
 * A map from target rows into the source's principal space, where the source has a total variance of 1. It applies to
 * any rows with the target's features. Its outputs are the transferred label with its confidence if the source has
 * labels, the three best source rows with their weights, and the mapped coordinates. The confidence estimates the
 * probability that the label is right, and is low where other maps fit as well and give another label.
 */
public interface Alignment extends VectorModel {
    /**
     * A source row that may correspond to a target row.
     *
     * @param row its index
     * @param weight its share of the softmax over all source rows
     */
    record Match(int row, double weight) {}

    /** Returns the source rows in the shared space. */
    Matrix source();

    /** Returns target rows in the shared space. */
    Matrix map(Matrix targetRows);

    /** Returns for each target row its nearest source rows, the nearest first. */
    List<List<Match>> matches(Matrix targetRows, int count);

    /**
     * Returns the smallest target rows that map to these points of the shared space, such as those of {@link
     * #source()}. If rows were scaled to length 1, these have about that length.
     *
     * @throws UnsupportedOperationException for the kernel form
     */
    Matrix toTarget(Matrix points);

    /**
     * Returns the mismatch over the source's spacing, before the EM refinement. The mismatch is the mean squared
     * distance from a row to the nearest row of the other cloud (the Chamfer distance), and the spacing is that to the
     * nearest row of the same cloud. The ratio is near 1 for two samples of one shape. A mirror image or an unrelated
     * cloud may score as well.
     */
    double relativeMismatch();
}
