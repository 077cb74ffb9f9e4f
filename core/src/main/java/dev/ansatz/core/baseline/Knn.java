package dev.ansatz.core.baseline;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.internal.KnnMethod;
import dev.ansatz.core.baseline.internal.Neighbors;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.solve.TrainingData;

/**
 * k nearest neighbours: a row gets the class that most of its k nearest training rows have. The model holds every
 * training row. Instances are immutable.
 */
public final class Knn implements Trainer<LabeledData, KnnModel> {
    private static final Knn DEFAULTS = new Knn(5);

    private final int neighbors;

    private Knn(int neighbors) {
        this.neighbors = Require.atLeast("k", 1, neighbors);
    }

    /** Returns the trainer with k = 5. */
    public static Knn defaults() {
        return DEFAULTS;
    }

    /** Sets k. If there are fewer training rows, all of them vote. */
    public Knn withK(int count) {
        return new Knn(count);
    }

    /** Returns k. */
    public int k() {
        return neighbors;
    }

    @Override
    public KnnModel fit(LabeledData data, Run run) {
        run.checkCancelled();
        TrainingData.requireClasses(data);
        return new Neighbors(data, Math.min(neighbors, data.size()), new KnnMethod().startReport(this));
    }
}
