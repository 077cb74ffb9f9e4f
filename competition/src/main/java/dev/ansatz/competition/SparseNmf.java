package dev.ansatz.competition;

import dev.ansatz.competition.internal.DetectorTraining;
import dev.ansatz.competition.internal.NmfLearning;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;

/**
 * Non-negative matrix factorisation of the rows X into codes H and weights W, X ≈ H W. With K detectors, each row's
 * code h has the given sparseness (√K − |h|₁/|h|₂) / (√K − 1). Missing values are left out of the error. By default it
 * makes 30 passes.
 *
 * <p>Hoyer (2004), <cite>Non-negative matrix factorization with sparseness constraints</cite>. The paper constrains
 * each detector across the rows instead, which would make a code depend on the other rows.
 */
public final class SparseNmf extends DetectorTrainer<SparseNmf> {
    private static final Setting<Double> SPARSENESS = Setting.real(
                    "sparseness", Require::share, "Sparseness of each row's code, below 1; 0 leaves it unconstrained.")
            .withDefault(0.85);

    private SparseNmf(Settings settings) {
        super("nmfsc", settings, SparseNmf::new, SPARSENESS);
    }

    /** Returns the trainer with a sparseness of 0.85. */
    public static SparseNmf defaults() {
        return new SparseNmf(Settings.NONE);
    }

    /** Sets the sparseness, below 1. With 0 the codes are only non-negative. */
    public SparseNmf withSparseness(double sparseness) {
        return with(SPARSENESS, sparseness);
    }

    /** Returns the sparseness. */
    public double sparseness() {
        return get(SPARSENESS);
    }

    @Override
    public FeatureDetectors fit(UnlabeledData data, Run run) {
        DetectorTraining training = new DetectorTraining(data, this, true, run);
        return training.finish(new NmfLearning(training, sparseness()).learn());
    }
}
