package dev.ansatz.core.learn;

import java.util.stream.Stream;

/** What a model is for. That decides how it is tuned and scored. */
public enum Task {
    /** Gives each item a class. */
    CLASSIFICATION(Classifier.class),
    /** Gives each item a number. */
    REGRESSION(Regressor.class),
    /** Tells outliers from normal items. */
    OUTLIER_DETECTION(OutlierDetector.class),
    /** Predicts the next steps of a sequence. */
    FORECASTING(ForecastingModel.class),
    /** Gives the likelihood of a sequence, and a hidden state at each step. */
    SEQUENCE_MODELING(SequenceModel.class),
    /** Gives each item other features, or has any other output that cannot be scored by itself. */
    TRANSFORMATION(Model.class);

    private final Class<?> modelType;

    Task(Class<?> modelType) {
        this.modelType = modelType;
    }

    /** Returns the task of a type of model: the first whose interface it implements. */
    public static Task of(Class<? extends Model> type) {
        return Stream.of(values())
                .filter(task -> task.modelType.isAssignableFrom(type))
                .findFirst()
                .orElseThrow();
    }

    /** Tells whether the rows of a table are time steps, so that the output for one depends on the others. */
    public boolean isSequential() {
        return this == FORECASTING || this == SEQUENCE_MODELING;
    }
}
