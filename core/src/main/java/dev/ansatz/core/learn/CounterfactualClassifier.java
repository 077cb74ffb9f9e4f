package dev.ansatz.core.learn;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import java.util.Optional;

/** A classifier that can find a row's <i>counterfactual</i>: the nearest row that gets another class. */
public interface CounterfactualClassifier extends VectorClassifier {
    /**
     * The ways in which rows may change.
     *
     * @param directions a row for each thing that may change, with what one step of it adds to each feature; if it is
     *     empty, a step adds 1 to one feature
     * @param held for each row and each direction, whether it must stay as it is
     * @param boundary for two classes, the second score less the first at which the class changes; otherwise 0
     */
    record Moves(Optional<Matrix> directions, Held held, double boundary) {
        /** Lets every feature change. */
        public static final Moves FREE = new Moves(Optional.empty(), (row, direction) -> false, 0);
    }

    /** Tells what must stay as it is. */
    @FunctionalInterface
    interface Held {
        /** Tells whether a row may not move in a direction. */
        boolean test(int row, int direction);
    }

    /**
     * Returns for each row the steps in each direction that change its class and have the least sum of squares. They
     * lead just across the boundary. They are all NaN if no move changes the class.
     */
    Matrix smallestChanges(Matrix rows, Moves moves, Run run);
}
