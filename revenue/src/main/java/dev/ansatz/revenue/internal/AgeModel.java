package dev.ansatz.revenue.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.internal.log.Users;
import dev.ansatz.revenue.internal.predictor.Cohort;
import dev.ansatz.revenue.internal.predictor.Predictor;
import dev.ansatz.revenue.internal.predictor.Predictors;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The model for users of one age.
 *
 * @param age the days that it sees
 * @param predictor predicts r
 * @param errors gives the intervals
 * @param usual rows for the mean and the standard deviation, in training, of ln(1 + each channel's total)
 * @param mse the mean squared error out of fold
 * @param baselineMse that of the base line
 * @param lift rows for the share of r among the top 0 to 100 % of users, by the predictor out of fold and by l
 */
record AgeModel(
        int age, Predictor predictor, Errors errors, Matrix usual, double mse, double baselineMse, Matrix lift) {
    static AgeModel fit(Users users, List<String> channels, int age, LifetimeValue options, Run run) {
        Cohort cohort = Cohort.of(users, channels, age);
        Predictor.Fit fit = Predictors.fit(cohort, options, run);
        double[] predicted = fit.outOfFold().get();
        double[] baseline = Predictors.fit(
                        cohort,
                        LifetimeValue.defaults()
                                .withRecipe(LifetimeValue.Recipe.BASELINE)
                                .withSeed(options.seed()),
                        run)
                .outOfFold()
                .get();
        double[] later = cohort.later();
        return new AgeModel(
                age,
                fit.predictor(),
                Errors.fit(predicted, cohort, cohortsOf(users)),
                Drift.statistics(cohort),
                Ranking.meanSquaredError(predicted, later),
                Ranking.meanSquaredError(baseline, later),
                Matrix.of(Ranking.lift(predicted, later), Ranking.lift(cohort.early(), later)));
    }

    Fields write() {
        return Fields.empty()
                .with("age", age)
                .with("mse", mse)
                .with("baselineMse", baselineMse)
                .with("usual", usual)
                .with("lift", lift)
                .with("errors", errors.write())
                .with("predictor", predictor.write());
    }

    static AgeModel read(Fields fields, int channels) {
        return new AgeModel(
                Require.atLeast("'age'", 1, fields.integer("age")),
                Predictors.read(fields.child("predictor"), channels * Users.SUMMARIES.size()),
                Errors.read(fields.child("errors")),
                fields.matrix("usual", 2, channels),
                fields.number("mse"),
                fields.number("baselineMse"),
                fields.matrix("lift", 2, 101));
    }

    /** Users form cohorts by campaign, and by week of sign-up. */
    private static List<int[]> cohortsOf(Users users) {
        Map<String, Integer> numbers = new HashMap<>();
        int[] campaigns = users.histories().stream()
                .mapToInt(history -> numbers.computeIfAbsent(history.campaign(), unseen -> numbers.size()))
                .toArray();
        return List.of(
                campaigns,
                users.histories().stream()
                        .mapToInt(history -> (history.start() - users.firstDay()) / 7)
                        .toArray());
    }
}
