package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.core.toolkit.solve.Lbfgs;
import dev.ansatz.core.toolkit.solve.Objective;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.feature.ExtraFeatures;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Predicts whether a user is still active at the horizon, by logistic regression with a ridge penalty.
 *
 * @param scaler scales the features
 * @param weights a weight for each and, last, the intercept
 */
public record ActivityModel(LogScaler scaler, double[] weights) {
    private static final int LONGEST_PERIOD = 28;
    private static final int MAX_USERS = 20_000;
    private static final int ITERATIONS = 100;
    private static final double TOLERANCE = 1e-6;
    private static final double PENALTY = 10;

    /** Returns how many of the horizon's last days decide: four weeks, or its last quarter if that is shorter. */
    public static int period(int horizon) {
        return Math.max(1, Math.min(LONGEST_PERIOD, horizon / 4));
    }

    /** Returns 1 for each user who has an event in that period, and else 0. */
    public static double[] truth(UserProfiles users) {
        int horizon = users.windows().horizon();
        double[] active = new double[users.size()];
        IntStream.range(0, active.length)
                .forEach(user -> users.histories()
                        .get(user)
                        .forEachDay(horizon, (age, spent) -> active[user] = age >= horizon - period(horizon) ? 1 : 0));
        return active;
    }

    /** Learns from users with a whole horizon, or from a sample of them. */
    public static ActivityModel fit(Cohort all, ExtraFeatures extras, long seed, Run run) {
        Cohort users = (all.size() > MAX_USERS
                        ? all.select(Seeds.sample(all.size(), MAX_USERS, Seeds.stream(seed, -3)))
                        : all)
                .with(extras);
        LogScaler scaler = LogScaler.fit(users.features(), LogScaler.DEFAULT_LIMIT);
        Block inputs = scaler.apply(users.features()).view();
        double[] truth = truth(users.users());
        double share = (DoubleArrays.sum(truth) + 0.5) / (truth.length + 1);
        double[] start = new double[inputs.columns() + 1];
        start[inputs.columns()] = Math.log(share / (1 - share));
        Objective loss = (weights, gradient) -> loss(inputs, truth, weights, gradient);
        return new ActivityModel(
                scaler,
                Lbfgs.minimize(loss, start, new Iterations(run.silent(), "activity", ITERATIONS, TOLERANCE), ITERATIONS)
                        .point());
    }

    /** Reads what {@link #write} gave, for this many features. */
    public static ActivityModel read(Fields fields, int features) {
        return new ActivityModel(LogScaler.read(fields, features), fields.numbers("weights", features + 1));
    }

    /** Returns each user's probability of being active. */
    public double[] predict(Cohort users, ExtraFeatures extras) {
        Block inputs = scaler.apply(users.with(extras).features()).view();
        return DoubleArrays.of(inputs.rows(), user -> 1 / (1 + Math.exp(-logit(inputs, user, weights))));
    }

    /** Returns the fields of a model file. */
    public Fields write() {
        return scaler.write().with("weights", weights);
    }

    /**
     * Returns the penalised log loss per user. The intercept has no penalty, so the mean probability is the true share.
     */
    private static double loss(Block inputs, double[] truth, double[] weights, double[] gradient) {
        int features = inputs.columns();
        Arithmetic arithmetic = Arithmetic.scalar();
        Arrays.setAll(gradient, j -> j < features ? PENALTY * weights[j] : 0);
        double sum = PENALTY / 2 * arithmetic.dot(weights, 0, weights, 0, features);
        for (int user = 0; user < truth.length; user++) {
            double logit = logit(inputs, user, weights);
            double odds = Math.exp(-Math.abs(logit));
            double error = (logit > 0 ? 1 : odds) / (1 + odds) - truth[user];
            sum += Math.max(logit, 0) + Math.log(1 + odds) - truth[user] * logit;
            arithmetic.addScaled(error, inputs.values(), inputs.start(user), gradient, 0, features);
            gradient[features] += error;
        }
        Arrays.setAll(gradient, j -> gradient[j] / truth.length);
        return sum / truth.length;
    }

    private static double logit(Block inputs, int user, double[] weights) {
        return weights[inputs.columns()]
                + Arithmetic.scalar().dot(inputs.values(), inputs.start(user), weights, 0, inputs.columns());
    }
}
