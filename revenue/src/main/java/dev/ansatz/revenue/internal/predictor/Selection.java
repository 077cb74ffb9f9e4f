package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.revenue.internal.Ranking;
import dev.ansatz.revenue.internal.forest.Forest;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A predictor that sees only the features that a random forest found most important.
 *
 * @param kept the features' indices, the most important first
 * @param inner the predictor
 */
record Selection(int[] kept, Predictor inner) implements Predictor {
    static final String TYPE = "selection";

    private static final int MOST_OF_A_KIND = 10_000;

    /** Those who pay later are few, so they are sampled apart from the rest. */
    static Fit fit(Cohort users, int count, Function<Cohort, Fit> learner, long seed, Run run) {
        SplittableRandom random = Seeds.stream(seed, -2);
        Cohort sample = users.select(Stream.of(false, true)
                .map(pays -> IntStream.range(0, users.size())
                        .filter(user -> (users.later()[user] > 0) == pays)
                        .toArray())
                .flatMapToInt(kind -> Arrays.stream(Seeds.sample(kind.length, MOST_OF_A_KIND, random))
                        .map(at -> kind[at]))
                .toArray());
        Forest.Plan plan = new Forest.Plan(30, (users.features().columns() + 2) / 3, 5, seed);
        double[] importances = Forest.grow(
                        sample.features(), Matrix.of(sample.later()).transposed(), plan, run)
                .importances();
        int[] kept = Arrays.stream(Ranking.falling(importances)).limit(count).toArray();
        Fit fit = learner.apply(users.withFeatures(kept));
        return new Fit(new Selection(kept, fit.predictor()), fit.outOfFold());
    }

    static Predictor read(Fields fields, int features) {
        int[] kept = fields.indices("kept", fields.numbers("kept").length, features);
        return new Selection(kept, Predictors.read(fields.child("inner"), kept.length));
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
