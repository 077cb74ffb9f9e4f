package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.forest.Forest;
import java.util.Arrays;
import java.util.function.Function;

/**
 * A predictor that sees only the features that a random forest found most important.
 *
 * @param kept the features' indices, the most important first
 * @param inner the predictor
 */
record FeatureSelection(int[] kept, Predictor inner) implements Predictor {
    static final String TYPE = "selection";

    private static final int MAX_PER_STRATUM = 10_000;

    /** Ranks the features on a sample, stratified since few users pay later, and fits the learner on the best. */
    static Fit fit(Cohort users, int count, Function<Cohort, Fit> learner, long seed, Run run) {
        Cohort sample =
                users.select(DoubleArrays.stratifiedSample(users.later(), MAX_PER_STRATUM, Seeds.stream(seed, -2)));
        Forest.Parameters parameters =
                new Forest.Parameters(30, (users.features().columns() + 2) / 3, 5, seed);
        double[] importances = Forest.grow(
                        sample.features(), Matrix.of(sample.later()).transposed(), parameters, run)
                .importances();
        int[] kept = Arrays.stream(DoubleArrays.descendingOrder(importances))
                .limit(count)
                .toArray();
        Fit fit = learner.apply(users.withFeatures(kept));
        return new Fit(new FeatureSelection(kept, fit.predictor()), fit.outOfFold());
    }

    static Predictor read(Fields fields, int features) {
        int[] kept = fields.indices("kept", fields.numbers("kept").length, features);
        return new FeatureSelection(kept, Predictors.read(fields.child("inner"), kept.length));
    }

    @Override
    public double[] predict(Cohort users, Run run) {
        return inner.predict(users.withFeatures(kept), run);
    }

    @Override
    public int keptUsers() {
        return inner.keptUsers();
    }

    @Override
    public Fields write() {
        return Predictors.typed(TYPE).with("kept", kept).with("inner", inner.write());
    }
}
