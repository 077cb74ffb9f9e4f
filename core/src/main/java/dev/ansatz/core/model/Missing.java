package dev.ansatz.core.model;

/** What a pipeline does about missing values in its features. */
public enum Missing {
    /** Fill them with the training median, or for text the most frequent value. Rows without a label are dropped. */
    MEDIAN,
    /**
     * Leave missing numbers as they are, for a method that works with the observed values: an {@link
     * ObservedValuesTrainer}. Text is filled, and rows without a label are dropped, as with {@link #MEDIAN}.
     */
    OBSERVED,
    /**
     * Drop training rows that have a missing value. At prediction, where every row needs an answer, fill as {@link
     * #MEDIAN}.
     */
    DROP,
    /** Refuse a missing value, in training and at prediction, with its line and column. */
    REFUSE
}
