package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Margins;
import dev.ansatz.reservoir.ModelSpace;
import dev.ansatz.reservoir.ModelSpaceClassifier;
import dev.ansatz.reservoir.internal.SeriesFeatures.Source;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The fitted {@link ModelSpace} classifier, which is linear in the features of a series.
 *
 * @param features turns a series into its features
 * @param classes the classes
 * @param linear scores the features
 * @param viewWeights each view's share of the features' variance in the regression
 * @param alpha the ridge penalty
 * @param usualParts what each part of a training series adds to each class's score on average; a row for each class
 * @param report how the fit went
 */
record SeriesClassifier(
        SeriesFeatures features,
        List<String> classes,
        LinearScores linear,
        double[] viewWeights,
        double alpha,
        Matrix usualParts,
        FitReport report)
        implements ModelSpaceClassifier {
    /** A file with training points holds a {@link KernelClassifier}. */
    static final ModelFormat<ModelSpaceClassifier> FORMAT = ModelFormat.of(
            "model-space",
            3,
            ModelSpaceClassifier.class,
            model -> model instanceof KernelClassifier kernel ? kernel.write() : ((SeriesClassifier) model).write(),
            (fields, report) -> fields.has("points") ? KernelClassifier.read(fields, report) : read(fields, report));

    private static final int SAMPLED_SERIES = 100;

    /** Returns a copy with the usual parts of these series, which only a model of a single channel needs. */
    SeriesClassifier withUsualParts(List<Matrix> series, Run run) {
        int[] sample = Seeds.sample(series.size(), features.channels() == 1 ? SAMPLED_SERIES : 0, Seeds.stream(0, 0));
        Arithmetic arithmetic = features.arithmeticFor(series);
        List<Block> parts = Parallel.map(
                run, sample.length, index -> partScores(features, linear, series.get(sample[index]), arithmetic));
        Matrix usual = Matrix.of(
                classes.size(),
                PooledStates.PARTS,
                (label, part) -> parts.stream()
                        .mapToDouble(one -> one.get(label, part))
                        .average()
                        .orElse(0));
        return new SeriesClassifier(features, classes, linear, viewWeights, alpha, usual, report);
    }

    @Override
    public double gamma() {
        return 0;
    }

    @Override
    public List<String> featureNames() {
        return features.map().featureNames();
    }

    @Override
    public boolean takesSeries() {
        return true;
    }

    @Override
    public Matrix scores(Matrix rows, Run run) {
        List<Matrix> series = features.map().series(rows);
        Arithmetic arithmetic = features.arithmeticFor(series);
        Block scores = Block.zeros(series.size(), classes.size());
        Parallel.forEach(
                run, series.size(), row -> scores.setRow(row, linear.of(features.of(series.get(row), arithmetic))));
        return Matrix.wrap(scores);
    }

    @Override
    public List<String> contributionNames() {
        return features.channels() > 1
                ? SeriesRows.channelNames(features.channels())
                : Stream.concat(
                                IntStream.rangeClosed(1, PooledStates.PARTS).mapToObj(part -> "part_" + part),
                                Stream.of("whole"))
                        .toList();
    }

    @Override
    public Explanations explain(Matrix rows, Run run) {
        List<Matrix> series = features.map().series(rows);
        Arithmetic arithmetic = features.arithmeticFor(series);
        List<Source> sources = features.sources();
        Block parts = Block.zeros(series.size(), contributionNames().size());
        int[] rivals = new int[series.size()];
        Parallel.forEach(run, series.size(), row -> {
            double[] values = features.of(series.get(row), arithmetic);
            Block scores = Block.of(linear.of(values), 0, 1, classes.size());
            int winner = scores.largestIn(0);
            int rival = Margins.rivalIn(scores, 0, winner);
            double margin = scores.get(0, winner) - scores.get(0, rival);
            if (features.channels() == 1) {
                Block own = partScores(features, linear, series.get(row), arithmetic);
                for (int part = 0; part < PooledStates.PARTS; part++) {
                    double usual = usualParts.get(winner, part) - usualParts.get(rival, part);
                    parts.set(row, part, own.get(winner, part) - own.get(rival, part) - usual);
                }
                parts.set(row, PooledStates.PARTS, margin - parts.sum(row, Arithmetic.scalar()));
            } else {
                for (int j = 0; j < values.length; j++) {
                    int channel = sources.get(j).channel();
                    if (channel != SeriesFeatures.MIXED) {
                        parts.add(row, channel, linear.term(winner, j, values[j]) - linear.term(rival, j, values[j]));
                    }
                }
                Margins.complete(parts, row, margin);
            }
            rivals[row] = rival;
        });
        return new Explanations(
                Matrix.wrap(parts),
                Optional.empty(),
                List.of(Explanations.detail(Explanations.RIVAL, classes, rivals)));
    }

    /** Returns what each part of a series adds to each class's score, with a row for each class. */
    private static Block partScores(
            SeriesFeatures features, LinearScores linear, Matrix series, Arithmetic arithmetic) {
        Block scores = Block.zeros(linear.priors().length, PooledStates.PARTS);
        features.split(series, arithmetic, (feature, part, weight, value) -> {
            for (int label = 0; label < scores.rows(); label++) {
                scores.add(label, part, weight * linear.term(label, feature, value));
            }
        });
        return scores;
    }

    private Fields write() {
        return features.write()
                .with("classes", classes)
                .with("alpha", alpha)
                .with("varianceShares", viewWeights)
                .with("usualParts", usualParts)
                .withAll(linear.write());
    }

    private static SeriesClassifier read(Fields fields, FitReport report) {
        SeriesFeatures features = SeriesFeatures.read(fields, report);
        List<String> classes = fields.names("classes");
        Require.atLeast("the number of 'classes'", 2, classes.size());
        return new SeriesClassifier(
                features,
                classes,
                LinearScores.read(fields, features.dimension(), classes.size()),
                fields.numbers("varianceShares", features.views().size()),
                fields.number("alpha"),
                fields.matrix("usualParts", classes.size(), PooledStates.PARTS),
                report);
    }
}
