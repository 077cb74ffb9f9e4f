package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.feature.ExtraFeatures;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The features and spending of some users, as seen at one age.
 *
 * @param features a row for each user
 * @param early l, the spending up to that age
 * @param later r, the spending from there to the horizon; predictors read it only in training
 * @param committed 1 for users who have paid, or in a shop's log have paid on two days, and else 0
 * @param users the users' histories
 * @param age the number of their days that may be seen
 */
public record Cohort(Matrix features, double[] early, double[] later, double[] committed, UserProfiles users, int age) {
    /** Returns the users at an age, with the features of these channels. */
    public static Cohort of(UserProfiles users, List<String> channels, int age) {
        Matrix features = users.features(channels, age);
        double[] early = users.spent(0, age);
        boolean shop = users.windows().fromPayment();
        double[] committed = DoubleArrays.of(
                early.length, user -> (shop ? features.get(user, UserProfiles.DAYS) >= 2 : early[user] > 0) ? 1 : 0);
        return new Cohort(features, early, users.spent(age, users.windows().horizon()), committed, users, age);
    }

    /** Returns the number of users. */
    public int size() {
        return early.length;
    }

    /** Returns these users. */
    public Cohort select(int[] rows) {
        return new Cohort(
                features.selectRows(rows),
                DoubleArrays.pick(early, rows),
                DoubleArrays.pick(later, rows),
                DoubleArrays.pick(committed, rows),
                users.select(rows),
                age);
    }

    /** Returns the same users with further features. */
    public Cohort with(ExtraFeatures extras) {
        return new Cohort(extras.appendTo(features, users, age), early, later, committed, users, age);
    }

    /** Returns the same users with other values of r. */
    public Cohort withLater(double[] values) {
        return new Cohort(features, early, values, committed, users, age);
    }

    Cohort withFeatures(int[] kept) {
        return new Cohort(
                features.select(IntStream.range(0, size()).toArray(), kept), early, later, committed, users, age);
    }

    /** Returns the inputs of most models: the baseline's prediction, followed by all features or by l alone. */
    Matrix inputs(LinearPredictor baseline, boolean behaviour) {
        return Matrix.of(
                size(),
                1 + (behaviour ? features.columns() : 1),
                (user, j) -> j == 0 ? baseline.of(early[user]) : behaviour ? features.get(user, j - 1) : early[user]);
    }

    /** Returns r minus the baseline's prediction. The paper calls it the absolute difference, but it keeps its sign. */
    double[] residuals(LinearPredictor baseline) {
        return DoubleArrays.of(size(), user -> later[user] - baseline.of(early[user]));
    }
}
