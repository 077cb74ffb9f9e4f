package dev.ansatz.core.learn;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A classifier of rows of numbers, which also works on many rows at once. */
public interface VectorClassifier extends Classifier<double[]>, VectorModel {
    /**
     * Returns a row of scores for each row.
     *
     * @throws DataException if the rows have the wrong width or a value that is not finite
     */
    Matrix scores(Matrix rows, Run run);

    /** Returns a row of scores for each row, computed on every processor. */
    default Matrix scores(Matrix rows) {
        return scores(rows, Run.defaults());
    }

    @Override
    default double[] scores(double[] row) {
        return scores(Matrix.of(row)).row(0);
    }

    /** Returns the class of each row, computed on every processor. */
    default List<String> predict(Matrix rows) {
        return winners(scores(rows));
    }

    /** Returns the columns {@code prediction} and, for each class, {@code score_} with its name. */
    @Override
    default Table outputs(Matrix rows, Run run) {
        Matrix scores = scores(rows, run);
        List<Column> columns = new ArrayList<>();
        columns.add(Column.ofText("prediction", winners(scores)));
        for (int c = 0; c < classes().size(); c++) {
            columns.add(Column.ofNumbers("score_" + classes().get(c), scores.column(c)));
        }
        return Table.of(columns);
    }

    private List<String> winners(Matrix scores) {
        return IntStream.range(0, scores.rows())
                .map(scores.view()::largestIn)
                .mapToObj(classes()::get)
                .toList();
    }
}
