package dev.ansatz.coreset;

/** The training rows of which the prototypes of {@link KernelRslvq} are convex combinations. */
public enum Basis {
    /** The core sets of the enclosing balls of the prototypes' clusters. Their size follows from the data. */
    CORESET,
    /** Random rows: as many as the core sets have, unless a size is given. */
    RANDOM,
    /** Every row. Time grows with the square of their number. */
    ALL
}
