package dev.ansatz.core.learn;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;

/** A regressor of rows of numbers, which also works on many rows at once. */
public interface VectorRegressor extends Regressor<double[]>, VectorModel {
    /**
     * Returns a number for each row.
     *
     * @throws DataException if the rows have the wrong width or a value that is not finite
     */
    double[] predict(Matrix rows, Run run);

    /** Like {@link #predict(Matrix, Run)}, on every processor. */
    default double[] predict(Matrix rows) {
        return predict(rows, Run.defaults());
    }

    @Override
    default double predict(double[] row) {
        return predict(Matrix.of(row), Run.defaults())[0];
    }

    /** Returns the column {@code prediction}. */
    @Override
    default Table outputs(Matrix rows, Run run) {
        return Table.of(Column.ofNumbers("prediction", predict(rows, run)));
    }
}
