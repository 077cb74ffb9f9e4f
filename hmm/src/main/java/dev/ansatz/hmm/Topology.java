package dev.ansatz.hmm;

/** Which transitions a fitted model may have. */
public enum Topology {
    /** Every transition is possible. */
    FULL,
    /** The chain starts in state 0, and each state stays or moves to the next. */
    LEFT_TO_RIGHT,
    /** Detailed balance holds: in the long run, as many steps go from i to j as from j to i. */
    REVERSIBLE
}
