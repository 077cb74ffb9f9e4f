package dev.ansatz.core.toolkit.solve;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Matrices;

/** The checks that every trainer makes before it starts. */
public final class TrainingData {
    private TrainingData() {}

    /** Refuses data without rows, without features, or with missing values. */
    public static void requireRows(Matrix features) {
        requireShape(features);
        if (Matrices.hasMissing(features)) {
            throw new DataException("this method takes no missing values; let a pipeline fill them");
        }
    }

    /** Refuses data without rows or features, but allows missing values. */
    public static void requireShape(Matrix features) {
        if (features.rows() == 0) {
            throw new DataException("there are no rows to learn from");
        }
        if (features.columns() == 0) {
            throw new DataException("there are no features to learn from;"
                    + " check the delimiter, and which columns are label, id or ignored");
        }
    }

    /** Like {@link #requireRows}, and also refuses data with a single class. */
    public static void requireClasses(LabeledData data) {
        requireRows(data.features());
        requireTwoClasses(data);
    }

    /** Refuses data with a single class, and checks nothing else. */
    public static void requireTwoClasses(LabeledData data) {
        if (data.classes().size() < 2) {
            throw new DataException("every training row has the class "
                    + Messages.quote(data.classes().get(0))
                    + "; a classifier needs at least two, so check the label column");
        }
    }
}
