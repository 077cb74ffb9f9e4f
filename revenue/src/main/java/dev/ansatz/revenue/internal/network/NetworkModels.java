package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.learn.VectorRegressor;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.math.Mlp;
import dev.ansatz.revenue.NeuralNetwork;
import dev.ansatz.revenue.internal.FeatureRanking;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The models of {@link NeuralNetwork}. */
public final class NetworkModels {
    private NetworkModels() {}

    /** Returns rows as the networks take them: centred, and with a mean variance of 1. */
    public static Matrix inputs(Matrix rows, Frame frame) {
        return Matrix.wrap(Matrices.centred(rows.view(), frame.origin(), frame.unit() / Math.sqrt(rows.columns())));
    }

    private static Fields write(List<String> features, Frame frame) {
        return Fields.empty()
                .with("features", features)
                .with("mean", frame.origin())
                .with("spread", frame.unit());
    }

    private static Frame readFrame(Fields fields) {
        return new Frame(
                fields.numbers("mean", fields.names("features").size()),
                Require.positive("'spread'", fields.number("spread")));
    }

    /**
     * Predicts level + unit · the mean output.
     *
     * @param featureNames the features
     * @param frame that of the training rows
     * @param committee the networks
     * @param level the mean training target
     * @param unit its standard deviation
     * @param report how the fit went
     */
    public record Numbers(
            List<String> featureNames, Frame frame, Committee committee, double level, double unit, FitReport report)
            implements VectorRegressor {
        /** How it is stored. */
        public static final ModelFormat<Numbers> FORMAT = ModelFormat.of(
                "mlp",
                1,
                Numbers.class,
                model -> write(model.featureNames, model.frame)
                        .with("level", model.level)
                        .with("unit", model.unit)
                        .withAll(model.committee.write()),
                (fields, report) -> new Numbers(
                        fields.names("features"),
                        readFrame(fields),
                        Committee.read(fields, fields.names("features").size(), 1),
                        Require.finite("'level'", fields.number("level")),
                        Require.positive("'unit'", fields.number("unit")),
                        report));

        @Override
        public double[] predict(Matrix rows, Run run) {
            Matrices.requireUsable(rows, featureNames);
            return Arrays.stream(committee
                            .mean(inputs(rows, frame), outputs -> {}, run)
                            .values())
                    .map(output -> level + unit * output)
                    .toArray();
        }
    }

    /**
     * Scores by the mean of the members' softmax.
     *
     * @param featureNames the features
     * @param classes the classes
     * @param frame that of the training rows
     * @param committee the networks
     * @param report how the fit went
     */
    public record Classes(
            List<String> featureNames, List<String> classes, Frame frame, Committee committee, FitReport report)
            implements VectorClassifier {
        /** How it is stored. */
        public static final ModelFormat<Classes> FORMAT = ModelFormat.of(
                "mlp-classifier",
                1,
                Classes.class,
                model -> write(model.featureNames, model.frame)
                        .with("classes", model.classes)
                        .withAll(model.committee.write()),
                (fields, report) -> new Classes(
                        fields.names("features"),
                        fields.names("classes"),
                        readFrame(fields),
                        Committee.read(
                                fields,
                                fields.names("features").size(),
                                fields.names("classes").size()),
                        report));

        @Override
        public Matrix scores(Matrix rows, Run run) {
            Matrices.requireUsable(rows, featureNames);
            return Matrix.wrap(committee.mean(inputs(rows, frame), Arithmetic.scalar()::softmax, run));
        }
    }

    /** Describes a committee by how strongly each feature is wired into it. */
    public static Report describe(List<String> features, Committee committee, FitReport report) {
        Mlp layers = committee.shape().layers();
        double[] strengths = new double[features.size()];
        for (double[] weights : committee.members().toArray()) {
            Block hidden = layers.hiddenLayer(weights);
            for (int j = 0; j < strengths.length; j++) {
                double direct = committee.shape().linearPath()
                        ? Arithmetic.scalar()
                                .squaredNorms(committee.shape().path(weights).rowsFrom(j, 1))[0]
                        : 0;
                strengths[j] += Math.sqrt(Arithmetic.scalar().squaredNorms(hidden.rowsFrom(j, 1))[0] + direct)
                        / committee.members().rows();
            }
        }
        double[] history = report.history();
        return FeatureRanking.of(
                        committee.members().rows() + " networks of " + Messages.count(layers.hidden(), "hidden unit"),
                        "length of its weights",
                        features,
                        strengths)
                .figure(new Figure.Plot(
                        "Training",
                        "epoch",
                        "validation loss",
                        List.of(new Figure.Series(
                                "",
                                Figure.Style.LINE,
                                0,
                                IntStream.rangeClosed(1, history.length)
                                        .asDoubleStream()
                                        .toArray(),
                                history))))
                .build();
    }
}
