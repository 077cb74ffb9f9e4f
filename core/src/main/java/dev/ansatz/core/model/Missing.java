package dev.ansatz.core.model;

/** What a pipeline does about gaps in its features. */
public enum Missing {
    /** Fill them with the training median, or for text the most frequent value. Rows without a label are dropped. */
    MEDIAN,
    /** Drop training rows that have a gap. At prediction, where every row needs an answer, fill as {@link #MEDIAN}. */
    DROP,
    /** Refuse a gap, in training and at prediction, with its line and column. */
    REFUSE
}
