package dev.ansatz.occupancy;

import dev.ansatz.core.Run;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.learn.Model;
import dev.ansatz.occupancy.internal.CellFormat;
import dev.ansatz.occupancy.internal.CellModel;

/**
 * Classifies a cell by its last 20 observations, and perhaps by its neighbours'. Only Ansatz implements this interface,
 * and it may gain methods.
 */
public interface CellClassifier extends Model {
    /**
     * Returns the classifier that ships: a network on the observation counts of 3 x 3 cells, trained on a simulated
     * robot in motion.
     */
    static CellClassifier pretrained() {
        return CellFormat.pretrained();
    }

    /** Returns the baseline that needs no training: a cell that was hit is dynamic if it was free more often. */
    static CellClassifier handRule() {
        return CellModel.HAND_RULE;
    }

    /** Classifies every cell of the scenes, and compares with the true classes. */
    ConfusionMatrix score(Scenes scenes, Run run);
}
