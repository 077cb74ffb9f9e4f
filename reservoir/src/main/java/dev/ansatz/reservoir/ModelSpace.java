package dev.ansatz.reservoir;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.solve.TrainingData;
import dev.ansatz.reservoir.internal.KernelRidge;
import dev.ansatz.reservoir.internal.ReadOutEmbedding;
import dev.ansatz.reservoir.internal.SeriesClassifier;

/**
 * Classifies series by the squared distances D between their {@link ReadOuts}: kernel ridge regression on the one-hot
 * classes, with the kernel K = exp(−γD). It chooses γ and the penalty by leave-one-out cross-validation. Where the
 * values themselves tell the classes apart clearly better, their distance joins or replaces D. The work grows as the
 * cube of the number of series. Tiňo (2015), <cite>Learning in the model space for temporal data</cite>. Instances are
 * immutable.
 */
public final class ModelSpace extends Configurable<ModelSpace> implements Trainer<LabeledData, ModelSpaceClassifier> {
    private final ReadOuts readOuts;

    private ModelSpace(Settings settings) {
        super("model-space", settings, ModelSpace::new, ReadOuts.SETTINGS);
        this.readOuts = new ReadOuts(settings);
    }

    /** Returns the trainer on {@link ReadOuts#defaults()}. */
    public static ModelSpace defaults() {
        return new ModelSpace(Settings.NONE);
    }

    /** Sets how a series becomes a point of the model space. */
    public ModelSpace withReadOuts(ReadOuts value) {
        return new ModelSpace(value.settings);
    }

    /** Returns how a series becomes a point of the model space. */
    public ReadOuts readOuts() {
        return readOuts;
    }

    @Override
    public ModelSpaceClassifier fit(LabeledData data, Run run) {
        TrainingData.requireShape(data.features());
        TrainingData.requireTwoClasses(data);
        KernelRidge.requireRoom(data.size());
        ReadOutEmbedding.Fit fit = ReadOutEmbedding.fit(data.unlabeled(), readOuts, startReport(), run);
        return SeriesClassifier.fit(fit, data, run);
    }
}
