package dev.ansatz.revenue;

import dev.ansatz.core.learn.VectorClassifier;

/** An ensemble of networks that predicts a class. Only Ansatz implements this interface, and it may gain methods. */
public interface NetworkClassifier extends VectorClassifier {}
