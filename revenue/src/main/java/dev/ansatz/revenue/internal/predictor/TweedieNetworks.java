package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.StratifiedFolds;
import dev.ansatz.revenue.internal.network.NetworkEnsemble;
import dev.ansatz.revenue.internal.network.NetworkLoss;
import dev.ansatz.revenue.internal.network.Rprop;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The default predictor, for one group of users. With m their mean r, networks predict f in r = (m + b)/2 · exp(f), by
 * the Tweedie loss. The excess over b is then shrunk for the biggest spenders, of whom training has seen few, and all
 * predictions are calibrated to the true total.
 *
 * @param baseline the improved baseline b
 * @param mean m
 * @param scaler scales the inputs
 * @param ensemble the networks
 * @param spenders values of l among the training users, ascending; all of the largest, and a thinning of the rest
 * @param ranks how many training users spent at least as much as each of those
 * @param factor the calibration factor: Σr over the sum of the out-of-fold predictions
 */
record TweedieNetworks(
        LinearPredictor baseline,
        double mean,
        LogScaler scaler,
        NetworkEnsemble ensemble,
        double[] spenders,
        double[] ranks,
        double factor)
        implements Predictor {
    static final String TYPE = "tweedie-networks";

    private static final double DECAY = 10;
    /** If this many training users spent as much, the excess over b is shrunk by half. */
    private static final double SHRINKAGE_PEERS = 10;
    /** Each stored rank is about 1 % larger than the one before. */
    private static final int RANK_STEP = 100;

    static Fit fit(Cohort users, LinearPredictor baseline, long seed, Run run) {
        double mean = DoubleArrays.sum(users.later()) / users.size();
        Matrix raw = users.inputs(baseline, true);
        LogScaler scaler = LogScaler.fit(raw, LogScaler.DEFAULT_LIMIT);
        Matrix inputs = scaler.apply(raw);
        Matrix targets = Matrix.of(
                users.size(),
                2,
                (user, j) -> j == 0 ? users.later()[user] / mean : Math.sqrt(0.5 + 0.5 * raw.get(user, 0) / mean));
        StratifiedFolds folds = new StratifiedFolds(users.later(), seed);
        Rprop rprop = Predictors.rprop(inputs.columns(), true, NetworkLoss.TWEEDIE, DECAY);
        NetworkEnsemble ensemble =
                NetworkEnsemble.fit(rprop, inputs, targets, folds, seed, run).ensemble();
        double[] sorted = Arrays.stream(users.early()).sorted().toArray();
        double[] spenders = IntStream.iterate(1, rank -> rank <= sorted.length, rank -> rank + 1 + rank / RANK_STEP)
                .mapToDouble(rank -> sorted[sorted.length - rank])
                .distinct()
                .sorted()
                .toArray();
        double[] ranks = DoubleArrays.map(spenders, spent -> (double) sorted.length - firstAtLeast(sorted, spent));
        double[] multipliers = ensemble.outOfFold(inputs, folds);
        exponentiate(multipliers);
        double[] unscaled =
                new TweedieNetworks(baseline, mean, scaler, ensemble, spenders, ranks, 1).shrunk(users, multipliers, 1);
        double factor = DoubleArrays.sum(users.later()) / DoubleArrays.sum(unscaled);
        return new Fit(
                new TweedieNetworks(baseline, mean, scaler, ensemble, spenders, ranks, factor),
                () -> DoubleArrays.map(unscaled, value -> factor * value));
    }

    static Predictor read(Fields fields, int features) {
        int count = fields.numbers("spenders").length;
        double[] ranks = fields.numbers("ranks", count);
        Arrays.stream(ranks).forEach(rank -> Require.positive("a rank", rank));
        return new TweedieNetworks(
                LinearPredictor.read(fields),
                Require.positive("'mean'", fields.number("mean")),
                LogScaler.read(fields, features + 1),
                NetworkEnsemble.read(fields, features + 1, 1),
                fields.numbers("spenders", count),
                ranks,
                Require.positive("'factor'", fields.number("factor")));
    }

    @Override
    public double[] predict(Cohort users, Run run) {
        Matrix inputs = scaler.apply(users.inputs(baseline, true));
        Block multipliers = ensemble.mean(inputs, outputs -> exponentiate(outputs.values()), run);
        return shrunk(users, multipliers.values(), 0);
    }

    @Override
    public Fields write() {
        return Predictors.typed(TYPE)
                .withAll(baseline.numbers())
                .with("mean", mean)
                .with("factor", factor)
                .with("spenders", spenders)
                .with("ranks", ranks)
                .withAll(scaler.write())
                .withAll(ensemble.write());
    }

    /**
     * Returns the predictions with their excess over b shrunk. For training users {@code selves} is 1, so that they do
     * not count among their own peers; for others it is 0.
     */
    private double[] shrunk(Cohort users, double[] multipliers, int selves) {
        return DoubleArrays.of(users.size(), user -> {
            double b = baseline.of(users.early()[user]);
            double predicted = (mean + b) / 2 * multipliers[user];
            int at = firstAtLeast(spenders, users.early()[user]);
            double peers = (at < ranks.length ? ranks[at] : 0) - selves;
            return factor * (predicted - Math.max(predicted - b, 0) * SHRINKAGE_PEERS / (peers + SHRINKAGE_PEERS));
        });
    }

    private static void exponentiate(double[] outputs) {
        Arrays.setAll(outputs, user -> Math.exp(NetworkLoss.clampedExponent(outputs[user])));
    }

    /** Returns the index of the first element that is at least a value. */
    private static int firstAtLeast(double[] ascending, double value) {
        // No amount equals the double just below the value, so the search returns its insertion point.
        return Math.abs(Arrays.binarySearch(ascending, Math.nextDown(value)) + 1);
    }
}
