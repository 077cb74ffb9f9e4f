package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.revenue.internal.Ranking;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A predictor for each of two groups of users.
 *
 * @param byCommitment whether the groups are the paper's, {@link Cohort#committed}, and not simply l above 0
 * @param lower the predictor of those without
 * @param upper that of the others
 */
record Composite(boolean byCommitment, Predictor lower, Predictor upper) implements Predictor {
    static final String TYPE = "composite";

    /** A group with fewer users who pay later just gets the base line. */
    private static final int FEWEST_PAYERS = 50;

    static Fit fit(Cohort users, boolean byCommitment, BiFunction<Cohort, Line, Fit> learner, Run run) {
        Line baseline = Line.improved(users);
        List<Fit> fits = Stream.of(false, true)
                .map(upper -> users.select(members(users, byCommitment, upper)))
                .map(group ->
                        Arrays.stream(group.later()).filter(later -> later > 0).count() < FEWEST_PAYERS
                                ? new Fit(baseline, () -> baseline.predict(group, run))
                                : learner.apply(group, baseline))
                .toList();
        return new Fit(
                new Composite(byCommitment, fits.get(0).predictor(), fits.get(1).predictor()),
                () -> gather(
                        users,
                        byCommitment,
                        (upper, members) -> fits.get(upper ? 1 : 0).outOfFold().get()));
    }

    static Predictor read(Fields fields, int features) {
        return new Composite(
                fields.flag("byCommitment"),
                Predictors.read(fields.child("lower"), features),
                Predictors.read(fields.child("upper"), features));
    }

    @Override
    public double[] predict(Cohort users, Run run) {
        return gather(
                users,
                byCommitment,
                (isUpper, members) -> (isUpper ? upper : lower).predict(users.select(members), run));
    }

    @Override
    public int keptUsers() {
        return lower.keptUsers() + upper.keptUsers();
    }

    @Override
    public Fields write() {
        return Predictors.typed(TYPE)
                .with("byCommitment", byCommitment)
                .with("lower", lower.write())
                .with("upper", upper.write());
    }

    private static double[] gather(Cohort users, boolean byCommitment, BiFunction<Boolean, int[], double[]> ofGroup) {
        double[] all = new double[users.size()];
        for (boolean upper : new boolean[] {false, true}) {
            int[] members = members(users, byCommitment, upper);
            Ranking.scatter(ofGroup.apply(upper, members), members, all);
        }
        return all;
    }

    private static int[] members(Cohort users, boolean byCommitment, boolean upper) {
        double[] marks = byCommitment ? users.committed() : users.early();
        return IntStream.range(0, marks.length)
                .filter(user -> (marks[user] > 0) == upper)
                .toArray();
    }
}
