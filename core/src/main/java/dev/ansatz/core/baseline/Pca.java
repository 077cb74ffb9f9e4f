package dev.ansatz.core.baseline;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.internal.PrincipalAxes;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.solve.TrainingData;
import java.util.List;

/**
 * Principal component analysis: the coordinates of a row along the directions of most variance. Instances are
 * immutable.
 */
public final class Pca extends Configurable<Pca> implements Trainer<UnlabeledData, PcaModel> {
    private static final Setting<Integer> COMPONENTS =
            Setting.integer("components", 1, "The most components to keep.").withDefault(10);

    private Pca(Settings settings) {
        super("pca", settings, Pca::new, List.of(COMPONENTS));
    }

    /** Returns the trainer with ten components. */
    public static Pca defaults() {
        return new Pca(Settings.NONE);
    }

    /** Sets the most components to keep. Those without variance are never kept. */
    public Pca withComponents(int count) {
        return with(COMPONENTS, count);
    }

    /** Returns the most components to keep. */
    public int components() {
        return get(COMPONENTS);
    }

    @Override
    public boolean takesSparse() {
        return true;
    }

    @Override
    public PcaModel fit(UnlabeledData data, Run run) {
        TrainingData.requireRows(data.features());
        return PrincipalAxes.fit(data, components(), startReport(), run);
    }
}
