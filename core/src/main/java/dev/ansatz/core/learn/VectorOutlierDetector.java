package dev.ansatz.core.learn;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import java.util.Arrays;
import java.util.List;

/** An outlier detector for rows of numbers, which also works on many rows at once. */
public interface VectorOutlierDetector extends OutlierDetector<double[]>, VectorModel {
    /**
     * Returns the score of each row.
     *
     * @throws DataException if the rows have the wrong width or a value that is not finite
     */
    double[] scores(Matrix rows, Run run);

    /** Returns the score of each row, computed on every processor. */
    default double[] scores(Matrix rows) {
        return scores(rows, Run.defaults());
    }

    @Override
    VectorOutlierDetector withThreshold(double threshold);

    /**
     * Tells whether a pipeline gives a verdict on a row with no values. Only a model from an older file does, so that
     * its predictions stay as they were.
     */
    default boolean judgesEmptyRows() {
        return false;
    }

    /** Returns the columns {@code prediction} and {@code score}. */
    @Override
    default Table outputs(Matrix rows, Run run) {
        double[] scores = scores(rows, run);
        List<String> verdicts = Arrays.stream(scores)
                .mapToObj(score -> score > threshold() ? OUTLIER : INLIER)
                .toList();
        return Table.of(Column.ofText("prediction", verdicts), Column.ofNumbers("score", scores));
    }
}
