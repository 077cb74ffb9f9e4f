package dev.ansatz.reservoir;

import dev.ansatz.core.learn.VectorTransformer;
import java.util.List;

/**
 * Turns a series of any length into a point of the model space. Only Ansatz implements this interface, and it may gain
 * methods.
 */
public interface ReadOutModel extends VectorTransformer {
    /** Returns the horizons in use. A series needs two steps more than the last. */
    List<Integer> horizons();
}
