package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.revenue.internal.StratifiedFolds;
import java.util.Arrays;
import java.util.List;

/** A way to train the members of an ensemble. */
public sealed interface NetworkTraining permits Rprop, MiniBatchAdam {
    /**
     * A trained network.
     *
     * @param weights the weights of the epoch with the lowest validation loss
     * @param losses the summed validation loss of each epoch, from 0
     */
    record Trained(double[] weights, double[] losses) {
        double bestLossUpTo(int epoch) {
            return Arrays.stream(losses, 0, Math.min(losses.length, epoch + 1))
                    .min()
                    .orElseThrow();
        }
    }

    /** Returns the network that it trains. */
    Architecture architecture();

    /** Trains member k on all folds but k, with early stopping on fold k. */
    List<Trained> trainMembers(Matrix inputs, Matrix targets, StratifiedFolds folds, long seed, Run run);
}
