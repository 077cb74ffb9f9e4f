package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.solve.TrainingData;
import dev.ansatz.reservoir.Distance;
import dev.ansatz.reservoir.ReadOutModel;
import dev.ansatz.reservoir.ReadOuts;
import dev.ansatz.reservoir.Reservoir;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The fitted {@link ReadOuts} transformer, which maps each series to its point in the model space. */
public final class ReadOutEmbedding implements ReadOutModel {
    static final ModelFormat<ReadOutModel> FORMAT = ModelFormat.of(
            "reservoir", 1, ReadOutModel.class, model -> ((ReadOutEmbedding) model).write(), ReadOutEmbedding::read);

    /** A horizon after the first is kept only if the shortest series gives it this many pairs of state and target. */
    private static final int FEWEST_PAIRS = 8;

    private static final int SAMPLED_SERIES = 1000;

    private final List<String> featureNames;
    private final ReadOuts options;
    private final ChannelScaler scales;
    private final List<ReservoirWeights> reservoirs;

    /** The map of {@link ReadOutMetric} for each input scale. */
    private final List<Matrix> metrics;

    private final List<Factor> factors;

    /** The factor that normalises each view's distances, by input scale and then by horizon. */
    private final double[] weights;

    private final FitReport report;

    private ReadOutEmbedding(
            List<String> featureNames,
            ReadOuts options,
            ChannelScaler scales,
            List<Matrix> metrics,
            double[] weights,
            FitReport report) {
        this.featureNames = featureNames;
        this.options = options;
        this.scales = scales;
        this.reservoirs = reservoirs(options);
        this.metrics = metrics;
        this.factors = metrics.stream()
                .map(metric -> Arithmetic.scalar().factor(metric.view()))
                .toList();
        this.weights = weights;
        this.report = report;
    }

    /** Learns the scales of the channels and of the views. */
    public static ReadOutEmbedding fit(UnlabeledData data, ReadOuts wanted, FitReport start, Run run) {
        TrainingData.requireShape(data.features());
        List<String> names = data.space().names();
        List<Matrix> series = SeriesRows.of(data.features(), names, wanted.channels());
        SeriesRows.requireSteps(series, wanted.horizons().get(0), "give longer series, or lower option `horizons`");
        int shortest = series.stream().mapToInt(Matrix::rows).min().orElseThrow();
        ReadOuts options = wanted.withHorizons(wanted.horizons().stream()
                .filter(horizon -> horizon.equals(wanted.horizons().get(0)) || shortest - horizon >= FEWEST_PAIRS)
                .mapToInt(horizon -> horizon)
                .toArray());
        FitReport report = options.horizons().equals(wanted.horizons())
                ? start
                : start.withNotices(List.of("the shortest series has " + shortest + " steps, so only the horizons "
                        + options.horizons() + " are used"));

        ChannelScaler scales = ChannelScaler.fit(series);
        List<ReservoirWeights> reservoirs = reservoirs(options);
        List<Matrix> sample = Arrays.stream(Seeds.sample(series.size(), SAMPLED_SERIES, Seeds.stream(0, 0)))
                .mapToObj(series::get)
                .toList();
        List<Matrix> metrics = Parallel.map(
                run,
                reservoirs.size(),
                scale -> ReadOutMetric.of(
                        options.distance(),
                        ReadOutFit.stateMoments(
                                reservoirs.get(scale),
                                sample.stream()
                                        .limit(options.distance() == Distance.UNIFORM ? 1 : SAMPLED_SERIES)
                                        .map(scales::apply)
                                        .toList())));

        int views = reservoirs.size() * options.horizons().size();
        Matrix plain = new ReadOutEmbedding(
                        names,
                        options,
                        scales,
                        metrics,
                        DoubleStream.generate(() -> 1).limit(views).toArray(),
                        report)
                .points(sample, run);
        int width = plain.columns() / views;
        double[] weights = Parallel.map(
                        run,
                        views,
                        view -> 1
                                / Math.sqrt(views
                                        * ReadOutMetric.medianSquare(
                                                Matrix.wrap(plain.view().columnsFrom(view * width, width)))))
                .stream()
                .mapToDouble(weight -> weight)
                .toArray();
        return new ReadOutEmbedding(names, options, scales, metrics, weights, report);
    }

    @Override
    public List<String> featureNames() {
        return featureNames;
    }

    @Override
    public FitReport report() {
        return report;
    }

    @Override
    public boolean takesSeries() {
        return true;
    }

    @Override
    public Matrix transform(Matrix rows, Run run) {
        return points(series(rows), run);
    }

    @Override
    public FeatureSpace outputSpace(FeatureSpace input) {
        return FeatureSpace.of(IntStream.rangeClosed(1, dimension())
                .mapToObj(number -> "w" + number)
                .toList());
    }

    @Override
    public List<Integer> horizons() {
        return options.horizons();
    }

    /** Returns the series in some rows, and refuses those that are too short for a read-out. */
    List<Matrix> series(Matrix rows) {
        List<Matrix> series = SeriesRows.of(rows, featureNames, options.channels());
        SeriesRows.requireSteps(
                series,
                Collections.max(options.horizons()),
                "give a longer series, or lower option `horizons` and fit again");
        return series;
    }

    Block standardised(Matrix series) {
        return scales.apply(series);
    }

    int dimension() {
        return weights.length * options.channels() * reservoirs.get(0).size();
    }

    ReadOuts options() {
        return options;
    }

    /** Returns the median distance of each view in training. */
    double[] medianDistances() {
        return Arrays.stream(weights)
                .map(weight -> 1 / (weight * Math.sqrt(weights.length)))
                .toArray();
    }

    /** Returns a row for each series: the read-outs of all views, mapped by their metric and weighted. */
    private Matrix points(List<Matrix> series, Run run) {
        Memory.requireMatrix(series.size(), dimension());
        Block points = Block.zeros(series.size(), dimension());
        int size = reservoirs.get(0).size();
        Arithmetic arithmetic = Arithmetic.forJob(
                2.0 * series.stream().mapToLong(Matrix::rows).sum() * reservoirs.size() * size * size);
        Parallel.forEach(
                run,
                series.size(),
                row -> addPoint(scales.apply(series.get(row)), arithmetic, points.values(), points.start(row)));
        return Matrix.wrap(points);
    }

    /** Adds the point of a standardised series to an array, from an offset on. */
    void addPoint(Block steps, Arithmetic arithmetic, double[] point, int offset) {
        int view = 0;
        for (int scale = 0; scale < reservoirs.size(); scale++) {
            for (Matrix readOuts : ReadOutFit.readOuts(
                    reservoirs.get(scale), steps, options.horizons(), options.penalty(), arithmetic)) {
                double[] mapped = factors.get(scale)
                        .product(readOuts.view(), readOuts.columns())
                        .values();
                Arithmetic.scalar()
                        .addScaled(weights[view], mapped, 0, point, offset + view * mapped.length, mapped.length);
                view++;
            }
        }
    }

    private static List<ReservoirWeights> reservoirs(ReadOuts options) {
        Reservoir reservoir = options.reservoir();
        return options.inputScales().stream()
                .map(scale -> new ReservoirWeights(
                        reservoir.withInputWeight(scale * reservoir.inputWeight()), options.channels()))
                .toList();
    }

    Fields write() {
        Fields fields = Fields.empty()
                .with("features", featureNames)
                .with("reservoir", ReservoirWeights.write(options.reservoir()))
                .with("inputScales", options.inputScales())
                .with("horizons", options.horizons())
                .with("penalty", options.penalty())
                .withAll(scales.write())
                .with("viewWeights", weights);
        return options.distance() == Distance.UNIFORM
                ? fields
                : fields.with(
                        "metrics",
                        metrics.stream()
                                .map(metric -> Fields.empty().with("map", metric))
                                .toList());
    }

    static ReadOutEmbedding read(Fields fields, FitReport report) {
        ReadOuts options = ReadOuts.defaults()
                .withReservoir(ReservoirWeights.read(fields.child("reservoir")))
                .withInputScales(fields.numbers("inputScales"))
                .withHorizons(fields.indices("horizons", fields.numbers("horizons").length, Integer.MAX_VALUE))
                .withPenalty(fields.number("penalty"))
                .withChannels(fields.numbers("means").length)
                .withDistance(fields.has("metrics") ? Distance.SAMPLED : Distance.UNIFORM);
        int size = options.reservoir().units() + 1;
        List<Matrix> metrics = fields.has("metrics")
                ? fields.children("metrics").stream()
                        .map(metric -> metric.matrix("map", size, size))
                        .toList()
                : Collections.nCopies(
                        options.inputScales().size(),
                        ReadOutMetric.of(Distance.UNIFORM, Matrix.of(size, size, (i, j) -> 0)));
        Require.atLeast("the number of 'metrics'", options.inputScales().size(), metrics.size());
        return new ReadOutEmbedding(
                fields.names("features"),
                options,
                ChannelScaler.read(fields, options.channels()),
                metrics,
                fields.numbers(
                        "viewWeights",
                        options.inputScales().size() * options.horizons().size()),
                report);
    }
}
