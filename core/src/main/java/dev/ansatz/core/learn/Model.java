package dev.ansatz.core.learn;

/** What a trainer has learned. Models are immutable, and threads may share them. */
public interface Model {
    /** Tells how the fit went. */
    FitReport report();
}
