package dev.ansatz.core.learn;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import java.util.List;

/** A model of rows of numbers. Such a model can be a step of a pipeline. */
public interface VectorModel extends Model {
    /** Returns the names of the features that a row must have, in order. */
    List<String> featureNames();

    /** Returns all that the model says about each row, as {@code ansatz predict} prints it. */
    Table outputs(Matrix rows, Run run);
}
