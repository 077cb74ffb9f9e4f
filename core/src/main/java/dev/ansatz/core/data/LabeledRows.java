package dev.ansatz.core.data;

import dev.ansatz.core.linalg.Matrix;
import java.util.List;

/**
 * Items that each have a row of numbers and a class.
 *
 * @param <D> the implementing type
 */
public interface LabeledRows<D> extends Data<D> {
    /** Returns a row for each item. */
    Matrix features();

    /** Returns each item's class. */
    List<String> labels();

    /** Returns each item's group, or nothing if there are none. Cross-validation keeps a group in one fold. */
    List<String> groups();
}
