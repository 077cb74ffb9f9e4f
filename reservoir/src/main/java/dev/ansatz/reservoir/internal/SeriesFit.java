package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.reservoir.ModelSpaceClassifier;
import dev.ansatz.reservoir.ReadOuts;
import dev.ansatz.reservoir.internal.SeriesFeatures.Source;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Fits a {@link SeriesClassifier}. A sample of the series gives each feature its factor and the regression its penalty,
 * and all series then give the coefficients, so that time and memory are linear in their number.
 */
public final class SeriesFit {
    private static final int SAMPLED_SERIES = 400;

    /** The series of each class that the sample takes first, so that a rare class has a say in the weights. */
    private static final int FEWEST_OF_A_CLASS = 5;

    /** Beyond this many, neighbouring channels share a weight, since each weight takes a Gram matrix. */
    private static final int MOST_CHANNEL_GROUPS = 64;

    /** This share of a view's mean standard deviation is added to each of its own, so that rare events stay small. */
    private static final double SPREAD_FLOOR = 0.05;

    /** A view with no more variance than this is constant but for rounding. */
    private static final double SMALLEST_VARIANCE = 1e-18;

    /**
     * The sample has far fewer series than features, and may do well with no penalty. That would overfit once the two
     * numbers are alike, so the least penalty rises to this value, with {@link #SERIES_AT_FLOOR} further series.
     */
    private static final double PENALTY_FLOOR = 0.1;

    private static final int SERIES_AT_FLOOR = 2000;

    private final SeriesFeatures features;
    private final List<Matrix> series;
    private final List<Source> sources;
    private final List<View> views;
    private final int[] viewOf;
    private final Arithmetic arithmetic;
    private final Run run;

    /** The indices of the sampled series, and their features less their means and times the factors. */
    private final int[] sampled;

    private final Block sample;
    private final double[] means;
    private final double[] factors;

    private SeriesFit(SeriesFeatures features, List<Matrix> series, int[] labels, Run run) {
        this.features = features;
        this.series = series;
        this.sources = features.sources();
        this.views = features.views();
        this.viewOf =
                sources.stream().map(Source::view).mapToInt(views::indexOf).toArray();
        this.arithmetic = features.arithmeticFor(series);
        this.run = run;
        this.sampled = stratifiedSample(labels);
        Memory.require(
                "the " + sources.size() + " features of " + series.size() + " series",
                sources.size() * ((double) Float.BYTES * series.size() + 2.0 * Double.BYTES * sampled.length));
        this.sample = Block.zeros(sampled.length, sources.size());
        Parallel.forEach(
                run, sampled.length, row -> sample.setRow(row, features.of(series.get(sampled[row]), arithmetic)));
        this.means = Matrices.meanRow(sample);
        IntStream.range(0, sample.rows())
                .forEach(row -> arithmetic.addScaled(-1, means, 0, sample.values(), sample.start(row), means.length));
        this.factors = new double[means.length];
        Arrays.fill(factors, 1);
    }

    /** Fits the classifier to series of at least two classes. */
    public static ModelSpaceClassifier fit(LabeledData data, ReadOuts options, FitReport start, Run run) {
        ReadOutEmbedding map = ReadOutEmbedding.fit(data.unlabeled(), options, start, run);
        List<Matrix> series = map.series(data.features());
        return new SeriesFit(SeriesFeatures.fit(map, series, run), series, data.classIndices(), run).solve(data);
    }

    /** Returns the rising indices of a sample that has a few series of each class, and is otherwise in proportion. */
    static int[] stratifiedSample(int[] labels) {
        int[] sizes = new int[Arrays.stream(labels).max().orElse(0) + 1];
        Arrays.stream(labels).forEach(label -> sizes[label]++);
        int[] dealt = new int[sizes.length];
        double[] turns = new double[labels.length];
        for (int index : Seeds.permutation(labels.length, Seeds.stream(0, 0))) {
            int rank = dealt[labels[index]]++;
            turns[index] = rank < FEWEST_OF_A_CLASS ? rank - FEWEST_OF_A_CLASS : (rank + 0.5) / sizes[labels[index]];
        }
        return IntStream.range(0, labels.length)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> turns[index]))
                .limit(SAMPLED_SERIES)
                .mapToInt(index -> index)
                .sorted()
                .toArray();
    }

    private SeriesClassifier solve(LabeledData data) {
        int[] labels = data.classIndices();
        Block oneHot = Matrix.of(labels.length, data.classes().size(), (row, label) -> labels[row] == label ? 1 : 0)
                .view();
        double[] priors = Matrices.meanRow(oneHot);
        Block targets = Matrices.centred(oneHot, priors, 1);
        Block sampleTargets = targets.selectRows(sampled);
        standardise();
        if (features.channels() > 1) {
            int groups = Math.min(features.channels(), MOST_CHANNEL_GROUPS);
            int[] groupOf = sources.stream()
                    .mapToInt(Source::channel)
                    .map(channel -> channel == SeriesFeatures.MIXED ? groups : channel * groups / features.channels())
                    .toArray();
            weigh(groupOf, new GroupWeights(sample, groupOf, sampleTargets, run).fit(run));
        }
        GroupWeights byView = new GroupWeights(sample, viewOf, sampleTargets, run);
        double[] weights = byView.fit(run);
        weigh(viewOf, weights);
        Block gram = byView.gram(weights);
        double penalty = Math.max(
                byView.penalty(gram, run),
                PENALTY_FLOOR * Math.min(1, (double) (series.size() - sampled.length) / SERIES_AT_FLOOR));

        List<float[]> rows = Parallel.map(run, series.size(), this::scaledFeatures);
        double[] offsets = centre(rows);
        ConjugateRidge.Solution solved = new ConjugateRidge(rows, sample, gram, penalty, run).solve(targets);
        Block solution = solved.coefficients();
        FitReport report = series.size() == sampled.length || solved.errors().length == 0
                ? features.map().report()
                : features.map().report().withIterations(solved.errors(), FitReport.Stop.CONVERGED);
        double[] centres = new double[means.length];
        Arrays.setAll(centres, j -> means[j] + (factors[j] == 0 ? 0 : offsets[j] / factors[j]));
        return new SeriesClassifier(
                        features,
                        data.classes(),
                        new LinearScores(
                                centres,
                                Matrix.of(
                                        solution.rows(),
                                        means.length,
                                        (label, j) -> solution.get(label, j) * factors[j]),
                                priors),
                        sumsByView(variances()),
                        penalty,
                        Matrix.of(priors.length, PooledStates.PARTS, (label, part) -> 0),
                        report)
                .withUsualParts(series, run);
    }

    /** Standardises the pooled states one by one, and gives each view its prior share of a total variance of 1. */
    private void standardise() {
        double[] variances = variances();
        double[] spreads = Arrays.stream(variances).map(Math::sqrt).toArray();
        double[] sums = sumsByView(spreads);
        double[] sizes = sumsByView(Arrays.stream(spreads).map(spread -> 1).toArray());
        double[] raw = sumsByView(variances);
        scale(IntStream.range(0, spreads.length)
                .mapToDouble(j -> raw[viewOf[j]] <= SMALLEST_VARIANCE
                        ? 0
                        : views.get(viewOf[j]).kind().isPooled()
                                ? 1 / (spreads[j] + SPREAD_FLOOR * sums[viewOf[j]] / sizes[viewOf[j]])
                                : 1)
                .toArray());

        Map<View.Kind, Long> counts = views.stream().collect(Collectors.groupingBy(View::kind, Collectors.counting()));
        double total =
                Arrays.stream(View.Kind.values()).mapToDouble(View.Kind::prior).sum();
        double[] found = sumsByView(variances());
        weigh(
                viewOf,
                IntStream.range(0, found.length)
                        .mapToDouble(view -> {
                            View.Kind kind = views.get(view).kind();
                            return found[view] == 0
                                    ? 0
                                    : kind.prior() / total / counts.getOrDefault(kind, 1L) / found[view];
                        })
                        .toArray());
    }

    /** Multiplies the variance of each group's features by its weight. */
    private void weigh(int[] groupOf, double[] weights) {
        scale(Arrays.stream(groupOf)
                .mapToDouble(group -> Math.sqrt(weights[group]))
                .toArray());
    }

    private void scale(double[] more) {
        Arrays.setAll(factors, j -> factors[j] * more[j]);
        for (int row = 0; row < sample.rows(); row++) {
            for (int j = 0; j < more.length; j++) {
                sample.set(row, j, sample.get(row, j) * more[j]);
            }
        }
    }

    private double[] variances() {
        double[] variances = new double[sample.columns()];
        for (int row = 0; row < sample.rows(); row++) {
            for (int j = 0; j < variances.length; j++) {
                variances[j] += sample.get(row, j) * sample.get(row, j) / sample.rows();
            }
        }
        return variances;
    }

    /** Returns the sum of some quantity over the features of each view. */
    private double[] sumsByView(double[] byFeature) {
        double[] sums = new double[views.size()];
        IntStream.range(0, byFeature.length).forEach(j -> sums[viewOf[j]] += byFeature[j]);
        return sums;
    }

    private float[] scaledFeatures(int index) {
        int place = Arrays.binarySearch(sampled, index);
        double[] values = place >= 0 ? sample.row(place) : features.of(series.get(index), arithmetic);
        float[] row = new float[values.length];
        for (int j = 0; j < row.length; j++) {
            row[j] = (float) (place >= 0 ? values[j] : (values[j] - means[j]) * factors[j]);
        }
        return row;
    }

    /** Subtracts the mean of the rows from each, and returns it. */
    private static double[] centre(List<float[]> rows) {
        double[] mean = new double[rows.get(0).length];
        for (float[] row : rows) {
            for (int j = 0; j < row.length; j++) {
                mean[j] += row[j];
            }
        }
        Arrays.setAll(mean, j -> mean[j] / rows.size());
        for (float[] row : rows) {
            for (int j = 0; j < row.length; j++) {
                row[j] = (float) (row[j] - mean[j]);
            }
        }
        return mean;
    }
}
