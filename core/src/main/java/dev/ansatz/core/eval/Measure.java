package dev.ansatz.core.eval;

/** A way to score predictions. */
public enum Measure {
    /** The area under the ROC curve of two classes, as the mean over the folds. */
    AUC("auc", "ROC AUC"),
    /** The share of the answers that are right. */
    ACCURACY("accuracy", "accuracy"),
    /** The mean of the classes' recalls. */
    BALANCED_ACCURACY("balancedAccuracy", "balanced accuracy"),
    /** The mean squared error of the probabilities: that of one of two classes, or else the sum over the classes. */
    BRIER("brier", "Brier score"),
    /** The mean squared error of predicted numbers. */
    MSE("mse", "mean squared error");

    private final String key;
    private final String title;

    Measure(String key, String title) {
        this.key = key;
        this.title = title;
    }

    /** Returns its name in JSON. */
    public String key() {
        return key;
    }

    /** Returns its name in a sentence. */
    public String title() {
        return title;
    }

    /** Tells whether it is an error, of which less is better. The others are shares, from 0 to 1. */
    public boolean isError() {
        return this == BRIER || this == MSE;
    }
}
