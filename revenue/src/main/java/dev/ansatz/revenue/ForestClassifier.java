package dev.ansatz.revenue;

import dev.ansatz.core.learn.VectorClassifier;

/** A random forest that predicts a class. Ansatz implements this interface, and it may gain methods. */
public interface ForestClassifier extends VectorClassifier {
    /** Returns each feature's share of the total decrease in Gini impurity. */
    double[] importances();
}
