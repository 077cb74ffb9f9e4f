package dev.ansatz.core.learn;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import java.util.List;

/** A model of rows of numbers. Such a model can be a step of a pipeline. */
public interface VectorModel extends Model {
    /** Returns the names of the features that a row must have, in order. */
    List<String> featureNames();

    /** Tells whether a row may hold NaN for a missing value. */
    default boolean takesMissing() {
        return takesSeries();
    }

    /** Tells whether the model computes with a sparse matrix without filling in its zeros. */
    default boolean takesSparse() {
        return false;
    }

    /** Tells whether a row is a series, which may be shorter or longer than those of training. */
    default boolean takesSeries() {
        return false;
    }

    /** Returns all that the model says about each row, as {@code ansatz predict} prints it. */
    Table outputs(Matrix rows, Run run);
}
