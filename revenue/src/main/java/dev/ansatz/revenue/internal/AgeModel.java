package dev.ansatz.revenue.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.internal.feature.ExtraFeatures;
import dev.ansatz.revenue.internal.log.UserProfiles;
import dev.ansatz.revenue.internal.predictor.ActivityModel;
import dev.ansatz.revenue.internal.predictor.Cohort;
import dev.ansatz.revenue.internal.predictor.Predictor;
import dev.ansatz.revenue.internal.predictor.Predictors;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The model for users of one age. Here l is the spending up to that age, and r that from then to the horizon.
 *
 * @param age the number of days that it sees
 * @param predictor predicts r
 * @param activity predicts whether a user is active at the horizon; a model of format 1 has none
 * @param errors the distribution of its errors, for intervals
 * @param reference the training users' {@link DriftDetector#statistics}
 * @param mse the out-of-fold mean squared error
 * @param baselineMse the same for the baseline
 * @param lift two lift curves, the share of r among the top 0 to 100 % of users: ranked by prediction, and by l
 */
record AgeModel(
        int age,
        Predictor predictor,
        Optional<ActivityModel> activity,
        ErrorDistribution errors,
        Matrix reference,
        double mse,
        double baselineMse,
        Matrix lift) {
    /** A model, and its out-of-fold predictions for the training users. */
    record Fit(AgeModel model, double[] outOfFold) {}

    static Fit fit(
            TrainingSet training,
            List<String> channels,
            ExtraFeatures extras,
            int age,
            LifetimeValue options,
            Run run) {
        Cohort cohort = training.cohort(channels, age);
        Predictor.Fit fit = Predictors.fit(cohort, extras, options, run);
        double[] predicted = fit.outOfFold().get();
        double[] baseline = Predictors.fit(cohort, LifetimeValue.Recipe.BASELINE, options.seed(), run)
                .outOfFold()
                .get();
        double[] later = cohort.later();
        AgeModel model = new AgeModel(
                age,
                fit.predictor(),
                Optional.of(ActivityModel.fit(
                        Cohort.of(training.withWholeHorizon(), channels, age), extras, options.seed(), run)),
                ErrorDistribution.fit(predicted, cohort, cohortsOf(training.users())),
                DriftDetector.statistics(cohort),
                RevenueMetrics.meanSquaredError(predicted, later),
                RevenueMetrics.meanSquaredError(baseline, later),
                Matrix.of(RevenueMetrics.lift(predicted, later), RevenueMetrics.lift(cohort.early(), later)));
        return new Fit(model, predicted);
    }

    Fields write() {
        Fields fields = Fields.empty()
                .with("age", age)
                .with("mse", mse)
                .with("baselineMse", baselineMse)
                .with("usual", reference)
                .with("lift", lift)
                .with("errors", errors.write())
                .with("predictor", predictor.write());
        return activity.map(model -> fields.with("activity", model.write())).orElse(fields);
    }

    static AgeModel read(Fields fields, int channels, ExtraFeatures extras) {
        int features = channels * UserProfiles.SUMMARIES.size();
        return new AgeModel(
                Require.atLeast("'age'", 1, fields.integer("age")),
                Predictors.read(fields.child("predictor"), features, extras),
                fields.has("activity")
                        ? Optional.of(ActivityModel.read(fields.child("activity"), features + extras.size()))
                        : Optional.empty(),
                ErrorDistribution.read(fields.child("errors")),
                fields.matrix("usual", 2, channels),
                fields.number("mse"),
                fields.number("baselineMse"),
                fields.matrix("lift", 2, 101));
    }

    /** Returns each user's cohort number in two groupings: by campaign, and by week of sign-up. */
    private static List<int[]> cohortsOf(UserProfiles users) {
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
