package dev.ansatz.core.learn;

import dev.ansatz.core.CancelledException;
import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Scaling;

/**
 * An immutable set of options that turns data into a model. The same options and data give the same model, whatever
 * the run.
 *
 * @param <D> the data that it learns from
 * @param <M> the model that it makes
 */
@FunctionalInterface
public interface Trainer<D, M extends Model> {
    /**
     * Learns a model.
     *
     * @throws DataException if the data does not suit the method
     * @throws CancelledException if the run is cancelled
     */
    M fit(D data, Run run);

    /** Learns a model silently, on every processor. */
    default M fit(D data) {
        return fit(data, Run.defaults());
    }

    /** Returns the scaling that a pipeline applies before this trainer, unless the user chooses another. */
    default Scaling preferredScaling() {
        return Scaling.STANDARD;
    }

    /** Tells whether the trainer learns from a sparse matrix without filling in its zeros. */
    default boolean takesSparse() {
        return false;
    }

    /**
     * Tells whether a pipeline should pass on training rows in which every value is missing. An outlier detector says
     * no: filled with medians, such rows would teach it a place where no real row lies.
     */
    default boolean learnsFromEmptyRows() {
        return true;
    }
}
