package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Fields;
import java.util.List;
import java.util.function.Supplier;

/** Predicts r, the spending after the observation window, never below 0. It is immutable. */
public interface Predictor {
    /** Returns r for each user. */
    double[] predict(Cohort users, Run run);

    /** Returns the fields of a model file, among them the {@code type} that {@link Predictors#read} goes by. */
    Fields write();

    /** Returns the features that it has chosen, given the names of all. */
    default List<String> chosen(List<String> features) {
        return features;
    }

    /** Returns how many training users it holds in order to predict. */
    default int keptUsers() {
        return 0;
    }

    /**
     * A predictor, and its out-of-fold predictions for the training users.
     *
     * @param predictor the predictor
     * @param outOfFold computes those predictions, which may take further fits
     */
    record Fit(Predictor predictor, Supplier<double[]> outOfFold) {}
}
