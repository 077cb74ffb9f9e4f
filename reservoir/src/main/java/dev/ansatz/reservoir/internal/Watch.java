package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.arithmetic.Arithmetic;
import dev.ansatz.core.internal.arithmetic.Block;
import dev.ansatz.core.internal.numeric.Matrices;
import dev.ansatz.core.internal.solve.TrainingData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.reservoir.Distance;
import dev.ansatz.reservoir.FaultModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The one implementation of {@link FaultModel}. */
public final class Watch implements FaultModel {
    static final ModelFormat<Watch> FORMAT = ModelFormat.of("faults", 1, Watch.class, Watch::write, Watch::read);

    private static final int FEWEST_WINDOWS = 10;

    private final Points points;
    private final VectorOutlierDetector detector;

    /** The scores of the second normal stretch at each percent, for {@code show}. */
    private final double[] percentiles;

    private final FitReport report;

    /** The way from a stream to a point for each window. */
    private record Points(List<String> names, Windowing windowing, Wiring wiring, ChannelScales scales, Matrix metric) {
        Windowing.Slider newSlider() {
            return windowing.new Slider(wiring, names.size(), Arithmetic.fastest());
        }

        Optional<double[]> next(Windowing.Slider slider, Block values) {
            return slider.next(values)
                    .map(readOuts -> Arithmetic.scalar()
                            .product(Matrices.view(readOuts), Matrices.view(metric))
                            .values());
        }

        Matrix of(Matrix stream, Run run) {
            Block steps = scales.apply(stream);
            Windowing.Slider slider = newSlider();
            List<double[]> all = new ArrayList<>();
            for (int step = 0; step < steps.rows(); step++) {
                run.report("windows", step, steps.rows());
                next(slider, steps.rowsFrom(step, 1)).ifPresent(all::add);
            }
            return Matrix.of(all.toArray(double[][]::new));
        }
    }

    private Watch(Points points, VectorOutlierDetector detector, double[] percentiles, FitReport report) {
        this.points = points;
        this.detector = detector;
        this.percentiles = percentiles;
        this.report = report;
    }

    /** Fits the detector to one stretch and its threshold to the other. */
    public static Watch fit(
            UnlabeledData normal,
            UnlabeledData second,
            Windowing windowing,
            Distance distance,
            Function<UnlabeledData, VectorOutlierDetector> learner,
            double falseAlarms,
            Run run) {
        List<String> names = normal.space().names();
        Stream.of(normal, second).forEach(stretch -> requireWindows(stretch.features(), names, windowing));
        ChannelScales scales = ChannelScales.fit(List.of(normal.features()));
        Wiring wiring = windowing.wiring(names.size());
        Points points = new Points(
                names,
                windowing,
                wiring,
                scales,
                Metric.of(distance, SeriesFit.stateMoments(wiring, List.of(scales.apply(normal.features())))));
        VectorOutlierDetector detector = learner.apply(UnlabeledData.of(points.of(normal.features(), run)));
        double[] scores = Arrays.stream(detector.scores(points.of(second.features(), run), run))
                .sorted()
                .toArray();
        DoubleUnaryOperator quantile = share -> scores[(int) Math.ceil(share * (scores.length - 1))];

        Map<String, String> options = new LinkedHashMap<>();
        options.put("window", Integer.toString(windowing.steps()));
        options.put("stride", Integer.toString(windowing.stride()));
        options.put("distance", Words.constant(distance));
        options.put("false-alarms", Words.number(falseAlarms));
        options.put("detector", detector.report().method());
        int apart = (second.size() - Windowing.WASHOUT) / windowing.steps();
        FitReport report = FitReport.of("faults", options)
                .withNotices(
                        apart < FEWEST_WINDOWS
                                ? List.of("the threshold rests on only " + Words.count(apart, "window")
                                        + " without overlap, so expect more false alarms; give more normal steps")
                                : List.of());
        return new Watch(
                points,
                detector.withThreshold(quantile.applyAsDouble(1 - falseAlarms)),
                IntStream.rangeClosed(0, 100)
                        .mapToDouble(percent -> quantile.applyAsDouble(percent / 100.0))
                        .toArray(),
                report);
    }

    @Override
    public List<String> featureNames() {
        return points.names();
    }

    @Override
    public double threshold() {
        return detector.threshold();
    }

    @Override
    public FitReport report() {
        return report;
    }

    @Override
    public Monitor newMonitor() {
        Windowing.Slider slider = points.newSlider();
        return values -> {
            if (values.length != featureNames().size() || !Arrays.stream(values).allMatch(Double::isFinite)) {
                throw new DataException("step " + (slider.seen() + 1) + " is " + Arrays.toString(values)
                        + "; give a finite number for each of " + Words.list(featureNames()));
            }
            return points.next(slider, points.scales().apply(Matrix.of(values)))
                    .map(detector::score)
                    .map(score -> new Verdict(slider.seen(), score, score > threshold()));
        };
    }

    Windowing windowing() {
        return points.windowing();
    }

    double[] percentiles() {
        return percentiles.clone();
    }

    private static void requireWindows(Matrix stretch, List<String> names, Windowing windowing) {
        TrainingData.requireRows(stretch);
        Matrices.requireUsable(stretch, names);
        long needed = Windowing.WASHOUT + 1L + windowing.steps() + (FEWEST_WINDOWS - 1L) * windowing.stride();
        if (stretch.rows() < needed) {
            throw new DataException("each of the two normal stretches needs " + needed + " steps, for the warm-up and "
                    + FEWEST_WINDOWS + " windows, but one has " + stretch.rows()
                    + "; give more, or a shorter --window and --stride");
        }
    }

    private Fields write() {
        Windowing windowing = windowing();
        return Fields.empty()
                .with("features", featureNames())
                .with("inputs", windowing.inputs())
                .with("window", windowing.steps())
                .with("stride", windowing.stride())
                .with("reservoir", Wiring.write(windowing.reservoir()))
                .withAll(points.scales().write())
                .with("metric", points.metric())
                .with("percentiles", percentiles)
                .with("detector", Models.toFields(detector));
    }

    private static Watch read(Fields fields, FitReport report) {
        List<String> names = fields.names("features");
        Windowing windowing = new Windowing(
                Wiring.read(fields.child("reservoir")),
                fields.integer("window"),
                fields.integer("stride"),
                fields.integer("inputs"));
        Wiring wiring = windowing.wiring(names.size());
        if (!(Models.fromFields(fields.child("detector")) instanceof VectorOutlierDetector detector)) {
            throw new IllegalArgumentException("'detector' should be an outlier detector");
        }
        return new Watch(
                new Points(
                        names,
                        windowing,
                        wiring,
                        ChannelScales.read(fields, names.size()),
                        fields.matrix("metric", wiring.size(), wiring.size())),
                detector,
                fields.numbers("percentiles", 101),
                report);
    }
}
