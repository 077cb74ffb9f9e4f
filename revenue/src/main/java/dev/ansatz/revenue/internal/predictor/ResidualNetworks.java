package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.StratifiedFolds;
import dev.ansatz.revenue.internal.network.NetworkEnsemble;
import dev.ansatz.revenue.internal.network.NetworkLoss;
import dev.ansatz.revenue.internal.network.Rprop;

/**
 * The paper's networks, which learn the residual r − b and so start from the improved baseline.
 *
 * @param baseline the improved baseline b
 * @param behaviour whether they see all features, or only l
 * @param scaler scales the inputs
 * @param ensemble the networks
 * @param unit the standard deviation of the residuals
 */
record ResidualNetworks(
        LinearPredictor baseline, boolean behaviour, LogScaler scaler, NetworkEnsemble ensemble, double unit)
        implements Predictor {
    static final String TYPE = "residual-networks";

    static Fit fit(Cohort users, LinearPredictor baseline, boolean behaviour, long seed, Run run) {
        Matrix raw = users.inputs(baseline, behaviour);
        LogScaler scaler = LogScaler.fit(raw, behaviour ? LogScaler.DEFAULT_LIMIT : Double.POSITIVE_INFINITY);
        Matrix inputs = scaler.apply(raw);
        double[] residuals = users.residuals(baseline);
        double unit = Frame.of(Matrix.of(residuals).transposed()).unit();
        Matrix targets = Matrix.of(residuals.length, 1, (user, only) -> residuals[user] / unit);
        StratifiedFolds folds = new StratifiedFolds(users.later(), seed);
        Rprop rprop = Predictors.rprop(inputs.columns(), false, NetworkLoss.SQUARED, 1);
        NetworkEnsemble ensemble =
                NetworkEnsemble.fit(rprop, inputs, targets, folds, seed, run).ensemble();
        ResidualNetworks networks = new ResidualNetworks(baseline, behaviour, scaler, ensemble, unit);
        return new Fit(networks, () -> networks.plusBaseline(users, ensemble.outOfFold(inputs, folds)));
    }

    static Predictor read(Fields fields, int features) {
        int inputs = 1 + (fields.flag("behaviour") ? features : 1);
        return new ResidualNetworks(
                LinearPredictor.read(fields),
                fields.flag("behaviour"),
                LogScaler.read(fields, inputs),
                NetworkEnsemble.read(fields, inputs, 1),
                Require.positive("'unit'", fields.number("unit")));
    }

    @Override
    public double[] predict(Cohort users, Run run) {
        Matrix inputs = scaler.apply(users.inputs(baseline, behaviour));
        return plusBaseline(users, ensemble.mean(inputs, outputs -> {}, run).values());
    }

    @Override
    public Fields write() {
        return Predictors.typed(TYPE)
                .withAll(baseline.numbers())
                .with("behaviour", behaviour)
                .with("unit", unit)
                .withAll(scaler.write())
                .withAll(ensemble.write());
    }

    private double[] plusBaseline(Cohort users, double[] outputs) {
        return DoubleArrays.of(
                outputs.length, user -> Math.max(0, baseline.of(users.early()[user]) + unit * outputs[user]));
    }
}
