package dev.ansatz.core.learn;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import java.util.List;
import java.util.stream.IntStream;

/** A transformer from rows of numbers to rows of numbers, which also works on many rows at once. */
public interface VectorTransformer extends Transformer<double[], double[]>, VectorModel {
    /**
     * Transforms each row.
     *
     * @throws DataException if the rows have the wrong width or a value that is not finite
     */
    Matrix transform(Matrix rows, Run run);

    /** Returns the names and units of the features that come out, given those that go in. */
    FeatureSpace outputSpace(FeatureSpace input);

    @Override
    default double[] transform(double[] row) {
        return transform(Matrix.of(row), Run.defaults()).row(0);
    }

    /** Returns the new features. */
    @Override
    default Table outputs(Matrix rows, Run run) {
        Matrix features = transform(rows, run);
        List<String> names = outputSpace(FeatureSpace.of(featureNames())).names();
        return Table.of(IntStream.range(0, names.size())
                .mapToObj(j -> Column.ofNumbers(names.get(j), features.column(j)))
                .toList());
    }
}
