package dev.ansatz.coreset;

/** Which training rows the prototypes of {@link KernelRslvq} are mixed from. */
public enum Basis {
    /** The core sets of the balls around each prototype's cluster. Nobody has to guess their size. */
    CORESET,
    /** Random rows: as many as the core sets have, unless a size is given. */
    RANDOM,
    /** Every row. Time grows with the square of their number. */
    ALL
}
