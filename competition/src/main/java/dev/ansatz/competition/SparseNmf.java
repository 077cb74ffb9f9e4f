package dev.ansatz.competition;

import dev.ansatz.competition.internal.DetectorMethods;
import dev.ansatz.competition.internal.DetectorSettings;
import dev.ansatz.competition.internal.NmfLearning;
import dev.ansatz.competition.internal.Training;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.toolkit.Require;
import java.util.function.Consumer;

/**
 * Non-negative matrix factorisation, X ≈ H W, in which each row's code h has the sparseness (√K − |h|₁/|h|₂) / (√K −
 * 1). A gap is left out of the error. By default it makes 30 rounds. Hoyer (2004), <cite>Non-negative matrix
 * factorization with sparseness constraints</cite>, binds each detector across the rows instead, which would make a
 * code depend on the other rows.
 */
public final class SparseNmf extends DetectorTrainer<SparseNmf> {
    private SparseNmf(DetectorSettings settings) {
        super(settings);
    }

    /** Returns the trainer with a sparseness of 0.85. */
    public static SparseNmf defaults() {
        return new SparseNmf(new DetectorSettings());
    }

    /** Sets the sparseness, below 1. With 0 the codes are free. */
    public SparseNmf withSparseness(double sparseness) {
        return with(copy -> copy.sparseness = Require.share("sparseness", sparseness));
    }

    /** Returns the sparseness. */
    public double sparseness() {
        return settings.sparseness;
    }

    @Override
    public FeatureDetectors fit(UnlabeledData data, Run run) {
        Training training = new Training(data, settings, true, new DetectorMethods.NmfMethod().startReport(this), run);
        return training.finish(new NmfLearning(training, sparseness()).learn());
    }

    @Override
    SparseNmf with(Consumer<DetectorSettings> change) {
        return new SparseNmf(settings.with(change));
    }
}
