package dev.ansatz.core.spi;

import dev.ansatz.core.linalg.Matrix;
import java.util.List;

/**
 * Rows that a user wants to see in a model's figures. A model keeps no rows for that purpose, so they come from {@code
 * ansatz show --data}.
 *
 * @param features the rows, as the model takes them: after any scaling
 * @param labels the class of each row, or none if the file does not say
 * @param names the id of each row, or else its line
 */
public record PlottedRows(Matrix features, List<String> labels, List<String> names) {
    /** Copies the lists. */
    public PlottedRows {
        labels = List.copyOf(labels);
        names = List.copyOf(names);
    }
}
