package dev.ansatz.core.toolkit.plan;

import dev.ansatz.core.DataException;
import dev.ansatz.core.eval.Evaluation;

/** What tuning a classifier or an outlier detector can maximise. */
public enum TuningScore {
    ACCURACY,
    BALANCED_ACCURACY,
    AUC;

    double of(Evaluation evaluation) {
        return switch (this) {
            case ACCURACY -> evaluation.accuracy();
            case BALANCED_ACCURACY -> evaluation.confusion().balancedAccuracy();
            case AUC ->
                evaluation
                        .auc()
                        .orElseThrow(
                                () -> new DataException("tuning for the ROC AUC needs exactly two classes among the"
                                        + " training rows; choose another score with option `tune-for`"));
        };
    }
}
