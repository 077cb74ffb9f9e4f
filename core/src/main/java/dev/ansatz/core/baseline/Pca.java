package dev.ansatz.core.baseline;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.internal.PcaMethod;
import dev.ansatz.core.baseline.internal.PrincipalAxes;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.solve.TrainingData;

/**
 * Principal component analysis: the coordinates of a row along the directions of most variance. Instances are
 * immutable.
 */
public final class Pca implements Trainer<UnlabeledData, PcaModel> {
    private static final Pca DEFAULTS = new Pca(10);

    private final int components;

    private Pca(int components) {
        this.components = Require.atLeast("components", 1, components);
    }

    /** Returns the trainer with ten components. */
    public static Pca defaults() {
        return DEFAULTS;
    }

    /** Sets the most components to keep. Those without variance are never kept. */
    public Pca withComponents(int count) {
        return new Pca(count);
    }

    /** Returns the most components to keep. */
    public int components() {
        return components;
    }

    @Override
    public PcaModel fit(UnlabeledData data, Run run) {
        TrainingData.requireRows(data.features());
        return PrincipalAxes.fit(data, components, new PcaMethod().startReport(this), run);
    }
}
