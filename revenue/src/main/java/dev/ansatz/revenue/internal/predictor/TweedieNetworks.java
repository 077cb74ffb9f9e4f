package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.revenue.internal.Ranking;
import dev.ansatz.revenue.internal.network.Committee;
import dev.ansatz.revenue.internal.network.InnerFolds;
import dev.ansatz.revenue.internal.network.Loss;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Our recipe, for one group of users. With m their mean r, networks predict f in r = (m + b)/2 · exp(f). What lies
 * above b is then cut back for the biggest spenders, of whom training has seen few, and all is scaled to the true
 * total.
 *
 * @param baseline b
 * @param mean m
 * @param squash what tames the inputs
 * @param committee the networks
 * @param spenders the rising l of the training users; of many, only the top ones exactly
 * @param ranks how many spent at least as much as each of those
 * @param factor Σr / Σp over the out-of-fold predictions
 */
record TweedieNetworks(
        Line baseline,
        double mean,
        Squash squash,
        Committee committee,
        double[] spenders,
        double[] ranks,
        double factor)
        implements Predictor {
    static final String TYPE = "tweedie-networks";

    private static final double DECAY = 10;
    /** With this many training users who spent as much, half of what lies above b is believed. */
    private static final double HALF_TRUST = 10;
    /** Each stored rank is about a hundredth beyond the last. */
    private static final int RANK_STEP = 100;

    static Fit fit(Cohort users, Line baseline, long seed, Run run) {
        double mean = Ranking.sum(users.later()) / users.size();
        Matrix raw = users.inputs(baseline, true);
        Squash squash = Squash.fit(raw, Squash.USUAL_LIMIT);
        Matrix inputs = squash.apply(raw);
        Matrix targets = Matrix.of(
                users.size(),
                2,
                (user, j) -> j == 0 ? users.later()[user] / mean : Math.sqrt(0.5 + 0.5 * raw.get(user, 0) / mean));
        InnerFolds folds = new InnerFolds(users.later(), Seeds.stream(seed, -1));
        Committee committee = Committee.fit(
                        Predictors.rprop(inputs.columns(), true, Loss.TWEEDIE, DECAY),
                        inputs,
                        targets,
                        folds,
                        seed,
                        run)
                .committee();

        double[] sorted = Arrays.stream(users.early()).sorted().toArray();
        double[] spenders = IntStream.iterate(1, rank -> rank <= sorted.length, rank -> rank + 1 + rank / RANK_STEP)
                .mapToDouble(rank -> sorted[sorted.length - rank])
                .distinct()
                .sorted()
                .toArray();
        double[] ranks = Arrays.stream(spenders)
                .map(spent -> (double) sorted.length - firstAtLeast(sorted, spent))
                .toArray();
        double[] multipliers = committee.outOfFold(inputs, folds);
        exponentiate(multipliers);
        double[] unscaled = new TweedieNetworks(baseline, mean, squash, committee, spenders, ranks, 1)
                .guarded(users, multipliers, 1);
        double factor = Ranking.sum(users.later()) / Ranking.sum(unscaled);
        return new Fit(
                new TweedieNetworks(baseline, mean, squash, committee, spenders, ranks, factor),
                () -> Arrays.stream(unscaled).map(value -> factor * value).toArray());
    }

    static Predictor read(Fields fields, int features) {
        int count = fields.numbers("spenders").length;
        double[] ranks = fields.numbers("ranks", count);
        Arrays.stream(ranks).forEach(rank -> Require.positive("a rank", rank));
        return new TweedieNetworks(
                Line.read(fields),
                Require.positive("'mean'", fields.number("mean")),
                Squash.read(fields, features + 1),
                Committee.read(fields, features + 1, 1),
                fields.numbers("spenders", count),
                ranks,
                Require.positive("'factor'", fields.number("factor")));
    }

    @Override
    public double[] predict(Cohort users, Run run) {
        return guarded(
                users,
                committee
                        .mean(
                                squash.apply(users.inputs(baseline, true)),
                                outputs -> exponentiate(outputs.values()),
                                run)
                        .values(),
                0);
    }

    @Override
    public Fields write() {
        return Predictors.typed(TYPE)
                .withAll(baseline.numbers())
                .with("mean", mean)
                .with("factor", factor)
                .with("spenders", spenders)
                .with("ranks", ranks)
                .withAll(squash.write())
                .withAll(committee.write());
    }

    /** A training user is among the ranks, and must not vouch for themselves. */
    private double[] guarded(Cohort users, double[] multipliers, int selves) {
        return IntStream.range(0, users.size())
                .mapToDouble(user -> {
                    double b = baseline.of(users.early()[user]);
                    double predicted = (mean + b) / 2 * multipliers[user];
                    int at = firstAtLeast(spenders, users.early()[user]);
                    double peers = (at < ranks.length ? ranks[at] : 0) - selves;
                    return factor * (predicted - Math.max(predicted - b, 0) * HALF_TRUST / (peers + HALF_TRUST));
                })
                .toArray();
    }

    private static void exponentiate(double[] outputs) {
        Arrays.setAll(outputs, user -> Math.exp(Loss.clampedExponent(outputs[user])));
    }

    private static int firstAtLeast(double[] rising, double value) {
        // The search never finds a value between two amounts, and so says where it would stand.
        return Math.abs(Arrays.binarySearch(rising, Math.nextDown(value)) + 1);
    }
}
