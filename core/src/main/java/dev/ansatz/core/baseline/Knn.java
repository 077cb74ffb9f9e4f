package dev.ansatz.core.baseline;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.internal.Neighbors;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.solve.TrainingData;
import java.util.List;

/**
 * k nearest neighbours: a row gets the class that most of its k nearest training rows have. The model holds every
 * training row. Instances are immutable.
 */
public final class Knn extends Configurable<Knn> implements Trainer<LabeledData, KnnModel> {
    private static final Setting<Integer> K =
            Setting.integer("k", 1, "The number of neighbours that vote.").withDefault(5);

    private Knn(Settings settings) {
        super("knn", settings, Knn::new, List.of(K));
    }

    /** Returns the trainer with k = 5. */
    public static Knn defaults() {
        return new Knn(Settings.NONE);
    }

    /** Sets k. If there are fewer training rows, all of them vote. */
    public Knn withK(int count) {
        return with(K, count);
    }

    /** Returns k. */
    public int k() {
        return get(K);
    }

    @Override
    public KnnModel fit(LabeledData data, Run run) {
        run.checkCancelled();
        TrainingData.requireClasses(data);
        return new Neighbors(data, Math.min(k(), data.size()), startReport());
    }
}
