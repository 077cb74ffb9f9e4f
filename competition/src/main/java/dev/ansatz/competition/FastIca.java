package dev.ansatz.competition;

import dev.ansatz.competition.internal.DetectorMethods;
import dev.ansatz.competition.internal.DetectorSettings;
import dev.ansatz.competition.internal.IcaLearning;
import dev.ansatz.competition.internal.Training;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.solve.TrainingData;
import java.util.function.Consumer;

/**
 * Independent components, by the symmetric fixed-point iteration B ← Zᵀ tanh(Z B)/n − B diag(mean of 1 − tanh²) on
 * whitened rows Z. The codes have the variance 1, and there are never more than the rank of the data. By default it
 * makes at most 200 iterations. Hyvärinen (1999), <cite>Fast and robust fixed-point algorithms for independent
 * component analysis</cite>.
 */
public final class FastIca extends DetectorTrainer<FastIca> {
    private FastIca(DetectorSettings settings) {
        super(settings);
    }

    /** Returns the trainer with a tolerance of 1e-4. */
    public static FastIca defaults() {
        return new FastIca(new DetectorSettings());
    }

    /** Sets how far from 1 the cosine between each direction and its last may be, for the fit to end. */
    public FastIca withTolerance(double tolerance) {
        return with(copy -> copy.tolerance = Require.nonNegative("tolerance", tolerance));
    }

    /** Returns the tolerance. */
    public double tolerance() {
        return settings.tolerance;
    }

    @Override
    public FeatureDetectors fit(UnlabeledData data, Run run) {
        TrainingData.requireRows(data.features());
        Training training = new Training(data, settings, false, new DetectorMethods.IcaMethod().startReport(this), run);
        return training.finish(IcaLearning.learn(training, tolerance()));
    }

    @Override
    FastIca with(Consumer<DetectorSettings> change) {
        return new FastIca(settings.with(change));
    }
}
