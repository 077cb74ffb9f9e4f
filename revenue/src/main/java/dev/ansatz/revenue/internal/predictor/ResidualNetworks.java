package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.revenue.internal.network.Committee;
import dev.ansatz.revenue.internal.network.InnerFolds;
import dev.ansatz.revenue.internal.network.Loss;
import java.util.stream.IntStream;

/**
 * The paper's networks: they learn the difference to the improved base line, and so start from it.
 *
 * @param baseline b
 * @param behaviour whether they see all features, or only l
 * @param squash what tames the inputs
 * @param committee the networks
 * @param unit the standard deviation of the residuals
 */
record ResidualNetworks(Line baseline, boolean behaviour, Squash squash, Committee committee, double unit)
        implements Predictor {
    static final String TYPE = "residual-networks";

    static Fit fit(Cohort users, Line baseline, boolean behaviour, long seed, Run run) {
        Matrix raw = users.inputs(baseline, behaviour);
        Squash squash = Squash.fit(raw, behaviour ? Squash.USUAL_LIMIT : Double.POSITIVE_INFINITY);
        Matrix inputs = squash.apply(raw);
        double[] residuals = users.residuals(baseline);
        double unit = Frame.of(Matrix.of(residuals).transposed()).unit();
        InnerFolds folds = new InnerFolds(users.later(), Seeds.stream(seed, -1));
        Committee committee = Committee.fit(
                        Predictors.rprop(inputs.columns(), false, Loss.SQUARED, 1),
                        inputs,
                        Matrix.of(residuals.length, 1, (user, only) -> residuals[user] / unit),
                        folds,
                        seed,
                        run)
                .committee();
        ResidualNetworks networks = new ResidualNetworks(baseline, behaviour, squash, committee, unit);
        return new Fit(networks, () -> networks.plusBaseline(users, committee.outOfFold(inputs, folds)));
    }

    static Predictor read(Fields fields, int features) {
        int inputs = 1 + (fields.flag("behaviour") ? features : 1);
        return new ResidualNetworks(
                Line.read(fields),
                fields.flag("behaviour"),
                Squash.read(fields, inputs),
                Committee.read(fields, inputs, 1),
                Require.positive("'unit'", fields.number("unit")));
    }

    @Override
    public double[] predict(Cohort users, Run run) {
        return plusBaseline(
                users,
                committee
                        .mean(squash.apply(users.inputs(baseline, behaviour)), outputs -> {}, run)
                        .values());
    }

    @Override
    public Fields write() {
        return Predictors.typed(TYPE)
                .withAll(baseline.numbers())
                .with("behaviour", behaviour)
                .with("unit", unit)
                .withAll(squash.write())
                .withAll(committee.write());
    }

    private double[] plusBaseline(Cohort users, double[] outputs) {
        return IntStream.range(0, outputs.length)
                .mapToDouble(user -> Math.max(0, baseline.of(users.early()[user]) + unit * outputs[user]))
                .toArray();
    }
}
