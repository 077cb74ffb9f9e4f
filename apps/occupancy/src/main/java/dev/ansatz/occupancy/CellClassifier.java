package dev.ansatz.occupancy;

import dev.ansatz.core.Run;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.learn.Model;
import dev.ansatz.occupancy.internal.CellModel;

/**
 * Judges a cell by its last 20 observations, and perhaps by its neighbours'. Only Ansatz implements this interface, and
 * it may gain methods.
 */
public interface CellClassifier extends Model {
    /**
     * Returns the one for real use: a network on the counts of 3 x 3 cells, which learned from a simulated robot in
     * motion.
     */
    static CellClassifier pretrained() {
        return CellModel.shipped();
    }

    /** Returns the rule that needs no training: a cell that was hit is dynamic if it was free more often. */
    static CellClassifier handRule() {
        return CellModel.HAND_RULE;
    }

    /** Classifies every cell of the scenes, and counts against the truth. */
    ConfusionMatrix score(Scenes scenes, Run run);
}
