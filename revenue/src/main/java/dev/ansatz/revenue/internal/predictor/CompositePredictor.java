package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.revenue.internal.DoubleArrays;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Splits the users into payers and non-payers, and has a predictor for each group.
 *
 * @param byCommitment whether the payers are the paper's {@link Cohort#committed}, and not all with l above 0
 * @param lower the predictor of the non-payers
 * @param upper the predictor of the payers
 */
record CompositePredictor(boolean byCommitment, Predictor lower, Predictor upper) implements Predictor {
    static final String TYPE = "composite";

    /** A group in which fewer users pay later is predicted by the improved baseline. */
    private static final int MIN_PAYERS = 50;

    static Fit fit(Cohort users, boolean byCommitment, BiFunction<Cohort, LinearPredictor, Fit> learner, Run run) {
        LinearPredictor baseline = LinearPredictor.improved(users);
        List<Fit> fits = Stream.of(false, true)
                .map(upper -> users.select(members(users, byCommitment, upper)))
                .map(group ->
                        Arrays.stream(group.later()).filter(later -> later > 0).count() < MIN_PAYERS
                                ? new Fit(baseline, () -> baseline.predict(group, run))
                                : learner.apply(group, baseline))
                .toList();
        return new Fit(
                new CompositePredictor(
                        byCommitment, fits.get(0).predictor(), fits.get(1).predictor()),
                () -> gather(
                        users,
                        byCommitment,
                        (upper, members) -> fits.get(upper ? 1 : 0).outOfFold().get()));
    }

    static Predictor read(Fields fields, int features) {
        return new CompositePredictor(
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
            DoubleArrays.scatter(ofGroup.apply(upper, members), members, all);
        }
        return all;
    }

    private static int[] members(Cohort users, boolean byCommitment, boolean upper) {
        double[] marks = byCommitment ? users.committed() : users.early();
        return DoubleArrays.indicesWhere(marks.length, user -> (marks[user] > 0) == upper);
    }
}
