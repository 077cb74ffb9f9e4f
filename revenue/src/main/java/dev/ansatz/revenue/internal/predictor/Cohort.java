package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.revenue.internal.Ranking;
import dev.ansatz.revenue.internal.log.Users;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Some users as one observation window shows them.
 *
 * @param features a row for each
 * @param early l, the spending in the window
 * @param later r, the spending from there to the horizon; predictors read it only in training
 * @param committed 1 for those who have paid, or in a shop's log have paid on two days, and else 0
 */
public record Cohort(Matrix features, double[] early, double[] later, double[] committed) {
    /** Returns the users at an age, with the features of these channels. */
    public static Cohort of(Users users, List<String> channels, int age) {
        Matrix features = users.features(channels, age);
        double[] early = users.spent(0, age);
        boolean shop = users.windows().fromPayment();
        double[] committed = IntStream.range(0, early.length)
                .mapToDouble(user -> (shop ? features.get(user, Users.DAYS) >= 2 : early[user] > 0) ? 1 : 0)
                .toArray();
        return new Cohort(features, early, users.spent(age, users.windows().horizon()), committed);
    }

    /** Returns the number of users. */
    public int size() {
        return early.length;
    }

    /** Returns these users. */
    public Cohort select(int[] users) {
        return new Cohort(
                features.selectRows(users),
                Ranking.pick(early, users),
                Ranking.pick(later, users),
                Ranking.pick(committed, users));
    }

    Cohort withFeatures(int[] kept) {
        return new Cohort(features.select(IntStream.range(0, size()).toArray(), kept), early, later, committed);
    }

    /** Returns the input of most models: the improved base line, and then the features, or l alone. */
    Matrix inputs(Line baseline, boolean behaviour) {
        return Matrix.of(
                size(),
                1 + (behaviour ? features.columns() : 1),
                (user, j) -> j == 0 ? baseline.of(early[user]) : behaviour ? features.get(user, j - 1) : early[user]);
    }

    /** Returns r less the base line. The paper calls it the absolute difference, but it keeps its sign. */
    double[] residuals(Line baseline) {
        return IntStream.range(0, size())
                .mapToDouble(user -> later[user] - baseline.of(early[user]))
                .toArray();
    }
}
