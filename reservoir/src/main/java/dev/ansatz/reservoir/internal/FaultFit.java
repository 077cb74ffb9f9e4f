package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.core.toolkit.solve.TrainingData;
import dev.ansatz.reservoir.FaultDetection;
import dev.ansatz.reservoir.FaultModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;

/** Fits a {@link FaultDetector}: a control chart for each channel, the normal windows, and the limit on their score. */
public final class FaultFit {
    private static final int FULL_WINDOW = 200;
    private static final int FEWEST_STEPS = 32;
    private static final int FEWEST_WINDOWS = 10;
    private static final int KEPT_WINDOWS = 200;
    private static final int SCORED_WINDOWS = 1000;

    /** Read-outs whose predictions differ by less than this many standard deviations are alike. */
    private static final double SMALLEST_DISTANCE = 0.01;

    private final FaultDetection options;
    private final WindowEmbedding embedding;

    /**
     * The standardised normal stretches. The first is learned and the last is held out; a single one serves as both.
     */
    private final List<Matrix> stretches;

    private final Run run;

    /**
     * A score of windows with its limit set, its sorted values on held-out normal windows, and its name in the report.
     */
    private record Calibrated(WindowScore score, double[] heldOut, String name) {}

    private FaultFit(FaultDetection options, WindowEmbedding embedding, List<Matrix> stretches, Run run) {
        this.options = options;
        this.embedding = embedding;
        this.stretches = stretches;
        this.run = run;
    }

    /** Learns from one normal stretch or two. */
    public static FaultModel fit(List<UnlabeledData> data, FaultDetection options, Run run) {
        List<String> names = data.get(0).space().names();
        data.forEach(stretch -> {
            TrainingData.requireShape(stretch.features());
            Matrices.requireUsable(stretch.features(), names, true);
        });
        List<String> notices = new ArrayList<>();
        List<Matrix> given = SeriesImputation.withoutWild(
                data.stream().map(UnlabeledData::features).toList(), names, notices::add);
        List<Matrix> parts = options.detector().isPresent() && given.size() == 1 ? halves(given.get(0)) : given;
        Windowing windowing = windowing(parts, options);
        ChannelScaler scales = ChannelScaler.fit(options.rangeCheck() ? given : parts.subList(0, 1));
        List<Matrix> whole = standardised(given, scales);
        List<ControlChart> ranges = IntStream.range(
                        options.rangeCheck() ? options.inputs() : names.size(), names.size())
                .mapToObj(channel -> ControlChart.fit(
                        whole.stream().map(stretch -> stretch.column(channel)).toList(),
                        names.size() - options.inputs()))
                .toList();

        List<Matrix> stretches = standardised(parts, scales);
        WindowEmbedding embedding = WindowEmbedding.fit(windowing, options.distance(), stretches.get(0), run);
        FaultFit fit = new FaultFit(options, embedding, stretches, run);
        Calibrated windows = options.detector().map(fit::detector).orElseGet(fit::nearest);
        return new FaultDetector(
                names,
                options.timeColumn().orElse(null),
                scales,
                ranges,
                embedding,
                windows.score(),
                IntStream.rangeClosed(0, 100)
                        .mapToDouble(percent -> quantile(windows.heldOut(), percent / 100.0))
                        .toArray(),
                fit.report(windows.name()).withNotices(notices));
    }

    /** Fits an outlier detector to the first stretch, and sets its threshold on the held-out one. */
    private Calibrated detector(Trainer<UnlabeledData, ? extends VectorOutlierDetector> trainer) {
        VectorOutlierDetector detector = trainer.fit(UnlabeledData.of(everyWindow(stretches.get(0))), run);
        double[] scores = Arrays.stream(detector.scores(everyWindow(heldOut()), run))
                .sorted()
                .toArray();
        return new Calibrated(
                new WindowScore.Detector(detector.withThreshold(quantile(scores, 1 - options.falseAlarms()))),
                scores,
                detector.report().method());
    }

    /**
     * Keeps a sample of normal windows, and sets the limit by scoring others against those that they do not overlap.
     */
    private Calibrated nearest() {
        int[] kept = sampleEnds(stretches.get(0), KEPT_WINDOWS);
        int[] scored = sampleEnds(heldOut(), SCORED_WINDOWS);
        WindowScore.Nearest nearest = new WindowScore.Nearest(embedding.of(stretches.get(0), kept, run), 0);
        Matrix tests = embedding.of(heldOut(), scored, run);
        int overlap = stretches.size() == 1 ? embedding.windowing().steps() : 0;
        double[] scores = IntStream.range(0, scored.length)
                .mapToDouble(test ->
                        nearest.among(tests.row(test), window -> Math.abs(kept[window] - scored[test]) >= overlap))
                .filter(score -> !Double.isNaN(score))
                .sorted()
                .toArray();
        if (scores.length == 0) {
            throw new DataException(
                    "all windows of the normal stretch overlap; give more steps, or lower option `window`");
        }
        double limit = Math.max(quantile(scores, 1 - options.falseAlarms()), upperPredictionLimit(scores));
        return new Calibrated(new WindowScore.Nearest(nearest.windows(), limit), scores, "nearest");
    }

    /**
     * Returns the upper prediction limit of a log-normal distribution fitted to the scores, by Student's t for the
     * number of disjoint windows. Overlapping windows are too few independent samples for a high empirical quantile.
     */
    private double upperPredictionLimit(double[] scores) {
        double[] logs = Arrays.stream(scores)
                .map(score -> Math.log(score + SMALLEST_DISTANCE))
                .toArray();
        double samples = Math.max(3, disjointWindows());
        double t =
                new TDistribution(samples - 1).inverseCumulativeProbability(1 - Math.max(1e-6, options.falseAlarms()));
        return Math.exp(Arrays.stream(logs).average().orElseThrow()
                + t * Statistics.standardDeviation(logs).orElse(0) * Math.sqrt(1 + 1 / samples));
    }

    /**
     * Draws the last steps of random windows. They meet every phase of a cycle, which windows a stride apart may not.
     */
    private int[] sampleEnds(Matrix stretch, int count) {
        int first = (int) embedding.windowing().firstEnd();
        return Arrays.stream(Seeds.sample(stretch.rows() - first + 1, count, Seeds.stream(0, count)))
                .map(offset -> first + offset)
                .toArray();
    }

    private Matrix everyWindow(Matrix stretch) {
        Windowing windowing = embedding.windowing();
        return embedding.of(
                stretch,
                IntStream.rangeClosed((int) windowing.firstEnd(), stretch.rows())
                        .filter(windowing::isOnStride)
                        .toArray(),
                run);
    }

    private Matrix heldOut() {
        return stretches.get(stretches.size() - 1);
    }

    private int disjointWindows() {
        return (heldOut().rows() - embedding.windowing().washout())
                / embedding.windowing().steps();
    }

    /** Reports the options, with the window and the detector that were used. */
    private FitReport report(String detector) {
        Map<String, String> used =
                new LinkedHashMap<>(options.withWindow(embedding.windowing().steps(), options.stride())
                        .startReport()
                        .options());
        used.put("detector", detector);
        used.put("range-check", options.rangeCheck() ? "yes" : "no");
        FitReport report = FitReport.of(options.methodName(), used);
        return options.detector().isEmpty() || disjointWindows() >= FEWEST_WINDOWS
                ? report
                : report.withNotices(
                        List.of("the detector's limit rests on only " + Messages.count(disjointWindows(), "window")
                                + " without overlap, so expect more false alarms; give more normal steps, or"
                                + " leave out option `detector`"));
    }

    /** Chooses the washout and the window's length, and refuses stretches that are too short for them. */
    private static Windowing windowing(List<Matrix> stretches, FaultDetection options) {
        int shortest = stretches.stream().mapToInt(Matrix::rows).min().orElseThrow();
        String subject = stretches.size() == 1 ? "the normal stretch" : "each of the two normal stretches";
        String found = (stretches.size() == 1 ? ", but has " : ", but one has ") + shortest;
        if (shortest < FEWEST_STEPS) {
            throw new DataException(subject + " needs at least " + FEWEST_STEPS + " steps" + found + "; give more");
        }
        Windowing windowing = new Windowing(
                options.reservoir(),
                Math.min(Windowing.FULL_WASHOUT, shortest / 4),
                options.window().orElse(Math.min(FULL_WINDOW, shortest * stretches.size() / 8)),
                options.stride(),
                options.inputs());
        long further = options.detector().isPresent()
                ? (FEWEST_WINDOWS - 1L) * options.stride()
                : FEWEST_WINDOWS + (stretches.size() == 1 ? (long) windowing.steps() : 0);
        if (shortest < windowing.firstEnd() + further) {
            throw new DataException(subject + " needs " + (windowing.firstEnd() + further)
                    + " steps for the warm-up and a few windows" + found
                    + "; give more, or lower option `window` and option `stride`");
        }
        return windowing;
    }

    private static List<Matrix> halves(Matrix stretch) {
        return List.of(
                stretch.selectRows(IntStream.range(0, stretch.rows() / 2).toArray()),
                stretch.selectRows(
                        IntStream.range(stretch.rows() / 2, stretch.rows()).toArray()));
    }

    private static List<Matrix> standardised(List<Matrix> stretches, ChannelScaler scales) {
        return stretches.stream().map(scales::apply).map(Matrix::wrap).toList();
    }

    private static double quantile(double[] sorted, double share) {
        return sorted[(int) Math.ceil(share * (sorted.length - 1))];
    }
}
