package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.forest.Forest;

/**
 * The paper's random forest, which predicts r from l alone.
 *
 * @param forest the trees
 */
record EarlySpendingForest(Forest forest) implements Predictor {
    static final String TYPE = "forest";

    static Predictor fit(Cohort users, long seed, Run run) {
        return new EarlySpendingForest(Forest.ofNumbers(
                Matrix.of(users.early()).transposed(), users.later(), new Forest.Parameters(30, 1, 5, seed), run));
    }

    @Override
    public double[] predict(Cohort users, Run run) {
        return DoubleArrays.map(
                forest.predict(Matrix.of(users.size(), 1, (user, only) -> users.early()[user]), run)
                        .column(0),
                value -> Math.max(0, value));
    }

    @Override
    public Fields write() {
        return Predictors.typed(TYPE).withAll(forest.write());
    }
}
