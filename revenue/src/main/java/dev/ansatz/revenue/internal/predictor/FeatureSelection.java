package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.forest.Forest;
import java.util.Arrays;
import java.util.List;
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

    /**
     * Returns the features from the most important down. They are ranked on a sample, stratified since few users pay
     * later.
     */
    static int[] ranking(Cohort users, long seed, Run run) {
        Cohort sample =
                users.select(DoubleArrays.stratifiedSample(users.later(), MAX_PER_STRATUM, Seeds.stream(seed, -2)));
        Forest.Parameters parameters =
                new Forest.Parameters(30, (users.features().columns() + 2) / 3, 5, seed);
        double[] importances = Forest.ofNumbers(sample.features(), sample.later(), parameters, run)
                .importances();
        return DoubleArrays.descendingOrder(importances);
    }

    /** Fits the learner on the most important features. */
    static Fit fit(Cohort users, int count, Function<Cohort, Fit> learner, long seed, Run run) {
        int[] kept = Arrays.stream(ranking(users, seed, run)).limit(count).toArray();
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
    public List<String> chosen(List<String> features) {
        return Arrays.stream(kept).mapToObj(features::get).toList();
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
