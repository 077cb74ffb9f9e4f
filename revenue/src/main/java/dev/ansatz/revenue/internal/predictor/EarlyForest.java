package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.revenue.internal.forest.Forest;
import java.util.Arrays;

/**
 * The paper's random forest, which sees l alone.
 *
 * @param forest the trees
 */
record EarlyForest(Forest forest) implements Predictor {
    static final String TYPE = "forest";

    static Predictor fit(Cohort users, long seed, Run run) {
        return new EarlyForest(Forest.grow(
                Matrix.of(users.early()).transposed(),
                Matrix.of(users.later()).transposed(),
                new Forest.Plan(30, 1, 5, seed),
                run));
    }

    @Override
    public double[] predict(Cohort users, Run run) {
        return Arrays.stream(forest.predict(Matrix.of(users.size(), 1, (user, only) -> users.early()[user]), run)
                        .column(0))
                .map(value -> Math.max(0, value))
                .toArray();
    }

    @Override
    public Fields write() {
        return Predictors.typed(TYPE).withAll(forest.write());
    }
}
