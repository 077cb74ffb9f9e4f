package dev.ansatz.core.model;

import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Transformer;
import java.io.Serializable;
import java.util.List;

/** A step that works on named columns, before they become a matrix. It leaves notices in the table. */
interface TableStep extends Transformer<Table, Table>, Serializable {
    /**
     * Returns the names of the features that come out.
     *
     * @throws IllegalArgumentException if the step was not fitted on features of these names
     */
    List<String> namesAfter(List<String> names);

    /** Like {@link #transform}, before an outlier detector, from which a step must not hide anomalies. */
    default Table transformForDetector(Table features) {
        return transform(features);
    }

    @Override
    default FitReport report() {
        return FitReport.notFitted();
    }
}
