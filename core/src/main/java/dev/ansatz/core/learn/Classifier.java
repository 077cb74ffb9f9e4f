package dev.ansatz.core.learn;

import dev.ansatz.core.toolkit.math.Block;
import java.util.List;

/**
 * A model that gives each item one of a few classes.
 *
 * @param <X> the type of an item
 */
public interface Classifier<X> extends Model {
    /** Returns the classes, in the order of the scores. */
    List<String> classes();

    /** Returns a score for each class: the larger, the likelier. */
    double[] scores(X item);

    /** Returns the class with the largest score, the first of equal ones. */
    default String predict(X item) {
        double[] scores = scores(item);
        return classes().get(Block.of(scores, 0, 1, scores.length).largestIn(0));
    }
}
