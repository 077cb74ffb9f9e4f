package dev.ansatz.core.data;

/**
 * Data that can be divided into a training part and a test part.
 *
 * @param <D> the implementing type
 */
public interface Data<D> {
    /** Returns the number of items. */
    int size();

    /** Returns the two parts, given the indices of their items. */
    Split<D> split(int[] train, int[] test);
}
