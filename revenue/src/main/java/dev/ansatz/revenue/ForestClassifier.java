package dev.ansatz.revenue;

import dev.ansatz.core.learn.Explainable;
import dev.ansatz.core.learn.RelevanceModel;
import dev.ansatz.core.learn.VectorClassifier;
import java.util.Arrays;
import java.util.Optional;

/**
 * A random forest that predicts a class. Ansatz implements this interface, and it may gain methods.
 *
 * <p>The margin that it explains is the winner's score less the rival's. Each split on a row's path through a tree
 * credits its feature with the change in that lead. The classes are weighted to be level at the root.
 */
public interface ForestClassifier extends VectorClassifier, Explainable, RelevanceModel {
    /** Returns each feature's share of the total decrease in Gini impurity. */
    double[] importances();

    /** Returns the {@link #importances}, unless no split lowered the impurity. */
    @Override
    default Optional<double[]> relevances() {
        return Optional.of(importances()).filter(shares -> Arrays.stream(shares).sum() > 0);
    }
}
