package dev.ansatz.core.baseline;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.internal.RidgeMethod;
import dev.ansatz.core.baseline.internal.RidgePath;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.solve.TrainingData;
import java.util.OptionalDouble;

/**
 * Ridge regression: the w and b that minimise <i>Σ (y − w·x − b)² + λ |w|²</i>. Hoerl and Kennard (1970), <cite>Ridge
 * regression: biased estimation for nonorthogonal problems</cite>. Instances are immutable.
 */
public final class Ridge implements Trainer<RegressionData, RidgeModel> {
    private static final Ridge DEFAULTS = new Ridge(OptionalDouble.empty());

    private final OptionalDouble penalty;

    private Ridge(OptionalDouble penalty) {
        this.penalty = penalty;
    }

    /** Returns the trainer that chooses λ among ten powers of ten, by the error of leaving out each row in turn. */
    public static Ridge defaults() {
        return DEFAULTS;
    }

    /** Sets λ. With 0 it is least squares, and of several solutions the shortest. */
    public Ridge withPenalty(double value) {
        return new Ridge(OptionalDouble.of(Require.nonNegative("penalty", value)));
    }

    /** Returns λ, if it is set. */
    public OptionalDouble penalty() {
        return penalty;
    }

    @Override
    public RidgeModel fit(RegressionData data, Run run) {
        TrainingData.requireRows(data.features());
        return new RidgePath(data, run).model(penalty, new RidgeMethod().startReport(this));
    }
}
