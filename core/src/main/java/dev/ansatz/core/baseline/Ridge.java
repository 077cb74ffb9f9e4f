package dev.ansatz.core.baseline;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.internal.RidgePath;
import dev.ansatz.core.baseline.internal.SparseRidge;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.solve.TrainingData;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Ridge regression: the w and b that minimise <i>Σ (y − w·x − b)² + λ |w|²</i>. Hoerl and Kennard (1970), <cite>Ridge
 * regression: biased estimation for nonorthogonal problems</cite>. Instances are immutable.
 */
public final class Ridge extends Configurable<Ridge> implements Trainer<RegressionData, RidgeModel> {
    private static final Setting<Double> PENALTY = Setting.real(
            "penalty",
            Require::nonNegative,
            "The ridge penalty; 0 gives least squares. auto chooses it from ten powers of ten by"
                    + " leave-one-out cross-validation.");

    private Ridge(Settings settings) {
        super("ridge", settings, Ridge::new, List.of(PENALTY));
    }

    /**
     * Returns the trainer that chooses λ from ten powers of ten by leave-one-out cross-validation, or for sparse rows,
     * on held-out ones.
     */
    public static Ridge defaults() {
        return new Ridge(Settings.NONE);
    }

    /** Sets λ. With 0 it is least squares, and of several solutions the one with the smallest norm. */
    public Ridge withPenalty(double value) {
        return with(PENALTY, value);
    }

    /** Returns λ, if it is set. */
    public OptionalDouble penalty() {
        return findReal(PENALTY);
    }

    @Override
    public boolean takesSparse() {
        return true;
    }

    @Override
    public RidgeModel fit(RegressionData data, Run run) {
        TrainingData.requireRows(data.features());
        return data.features().isSparse()
                ? SparseRidge.fit(data, penalty(), startReport(), run)
                : new RidgePath(data, run).model(penalty(), startReport());
    }
}
