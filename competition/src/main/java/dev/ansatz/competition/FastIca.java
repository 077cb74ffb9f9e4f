package dev.ansatz.competition;

import dev.ansatz.competition.internal.DetectorTraining;
import dev.ansatz.competition.internal.IcaLearning;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.solve.TrainingData;

/**
 * Independent component analysis. With n whitened rows Z and a column of B for each component, it repeats the symmetric
 * fixed-point iteration B ← Zᵀ tanh(Z B)/n − B diag(mean of 1 − tanh²), by default at most 200 times. The codes have
 * variance 1, and their number never exceeds the rank of the data.
 *
 * <p>Hyvärinen (1999), <cite>Fast and robust fixed-point algorithms for independent component analysis</cite>.
 */
public final class FastIca extends DetectorTrainer<FastIca> {
    private static final Setting<Double> TOLERANCE = Setting.real(
                    "tolerance",
                    Require::nonNegative,
                    "Stop when no component changes direction by more than this, measured as 1 - |cos|.")
            .withDefault(1e-4);

    private FastIca(Settings settings) {
        super("fastica", settings, FastIca::new, TOLERANCE);
    }

    /** Returns the trainer with a tolerance of 1e-4. */
    public static FastIca defaults() {
        return new FastIca(Settings.NONE);
    }

    /** Sets the change of a direction in one iteration, as 1 − |cos|, below which the fit has converged. */
    public FastIca withTolerance(double tolerance) {
        return with(TOLERANCE, tolerance);
    }

    /** Returns the tolerance. */
    public double tolerance() {
        return get(TOLERANCE);
    }

    @Override
    public FeatureDetectors fit(UnlabeledData data, Run run) {
        TrainingData.requireRows(data.features());
        DetectorTraining training = new DetectorTraining(data, this, false, run);
        return training.finish(IcaLearning.learn(training, tolerance()));
    }
}
