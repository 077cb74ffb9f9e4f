package dev.ansatz.core.data;

/** What a column is for. A table has at most one label, one id and one group. */
public enum Role {
    /** Something to learn from. */
    FEATURE,
    /** What is to be predicted. */
    LABEL,
    /** The name of the row, copied to predictions. */
    ID,
    /** Rows with the same value belong together, and stay in one fold. */
    GROUP,
    /** Not used. */
    IGNORED
}
