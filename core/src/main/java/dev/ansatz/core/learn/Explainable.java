package dev.ansatz.core.learn;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.linalg.Matrix;
import java.util.List;

/** A classifier or outlier detector that can say why a row got its answer. */
public interface Explainable extends VectorModel {
    /**
     * Splits each row's decision among the features.
     *
     * @throws DataException if the rows have the wrong width or a value that the model does not take
     */
    Explanations explain(Matrix rows, Run run);

    /** Returns the names of the columns of the contributions: the features, but for a model of series. */
    default List<String> contributionNames() {
        return featureNames();
    }

    /**
     * Like {@link #explain(Matrix, Run)}, with details such as a rule's text in the user's units.
     *
     * @param space the way from the model's features back to those units
     */
    default Explanations explain(Matrix rows, FeatureSpace space, Run run) {
        return explain(rows, run);
    }
}
