package dev.ansatz.cli.study;

import dev.ansatz.core.eval.Measure;
import dev.ansatz.core.eval.Probabilities;
import dev.ansatz.core.eval.Score;
import dev.ansatz.core.model.DecisionRule;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Page;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Whether the classifiers' probabilities come true, and what thresholds and a reject option make of them. */
final class CalibrationSection {
    private static final int ROWS_PER_BIN = 30;
    private static final double[] THRESHOLDS = {0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9};

    private CalibrationSection() {}

    static List<Page.Part> of(Study study) {
        Map<String, Probabilities> methods = new LinkedHashMap<>();
        Map<String, List<Score>> scores = new LinkedHashMap<>();
        for (Contender contender : study.contenders()) {
            contender.calibrated().ifPresent(evaluation -> {
                methods.put(contender.name(), evaluation.probabilities().orElseThrow());
                scores.put(
                        contender.name(),
                        evaluation.scores().stream()
                                .filter(score -> score.measure() != Measure.AUC)
                                .toList());
            });
        }
        if (methods.isEmpty()) {
            return List.of();
        }
        boolean asked = study.contenders().get(0).plan().rule().isPresent();
        List<Page.Part> parts = new ArrayList<>();
        parts.add(new Page.Paragraph(
                "Probabilities are well calibrated if, of the rows that get 0.8, about 80 % come true."
                        + (asked
                                ? ""
                                : " This section shows what --calibrate would give; the rest of"
                                        + " the page is without it.")));
        parts.add(new Page.Illustration(reliability(study, methods)));
        parts.add(new Page.Illustration(rejection(methods)));
        if (!asked) {
            parts.add(Exhibits.of(
                    "Scores with calibration. The Brier score is the mean squared error of the probabilities.",
                    ScoreText.table(scores)));
        }
        if (!study.positive().isEmpty()) {
            methods.forEach((name, probabilities) -> {
                Page.Grid grid = thresholds(probabilities, study.positive());
                parts.add(study.isComparison() ? new Page.Folded("Thresholds of " + name, List.of(grid)) : grid);
            });
        }
        return parts;
    }

    private static Figure reliability(Study study, Map<String, Probabilities> methods) {
        int count = Math.max(3, Math.min(10, study.test().orElse(study.table()).size() / ROWS_PER_BIN));
        List<Figure.Series> series = new ArrayList<>();
        series.add(Figure.Series.reference("perfect", new double[] {0, 1}, new double[] {0, 1}));
        int group = 0;
        for (Map.Entry<String, Probabilities> method : methods.entrySet()) {
            List<Probabilities.Bin> bins = study.positive().isEmpty()
                    ? method.getValue().reliability(count)
                    : method.getValue().reliability(study.positive(), count);
            double[] x = bins.stream().mapToDouble(Probabilities.Bin::predicted).toArray();
            double[] y =
                    bins.stream().mapToDouble(bin -> bin.observed().value()).toArray();
            if (methods.size() == 1) {
                series.add(new Figure.Series(
                        "95 % interval",
                        Figure.Style.THIN,
                        group,
                        Arrays.stream(x)
                                .flatMap(at -> DoubleStream.of(at, at, at))
                                .toArray(),
                        bins.stream()
                                .flatMapToDouble(bin -> DoubleStream.of(
                                        bin.observed().low(), bin.observed().high(), Double.NaN))
                                .toArray()));
            }
            series.add(new Figure.Series("", Figure.Style.LINE, group, x, y));
            series.add(new Figure.Series(method.getKey(), Figure.Style.MARKS, group++, x, y));
        }
        return new Figure.Plot(
                        "Calibration, in bins of equal size",
                        study.positive().isEmpty()
                                ? "probability of the likeliest class"
                                : "probability of " + Messages.quote(study.positive()),
                        "share that came true",
                        series)
                .withAxes(Figure.Axis.UNIT, Figure.Axis.UNIT);
    }

    private static Figure rejection(Map<String, Probabilities> methods) {
        List<Figure.Series> series = new ArrayList<>();
        methods.forEach((name, probabilities) -> {
            List<Probabilities.Coverage> points = IntStream.rangeClosed(4, 20)
                    .mapToObj(step -> probabilities.answering(step / 20.0))
                    .toList();
            series.add(new Figure.Series(
                    name,
                    Figure.Style.LINE,
                    series.size(),
                    points.stream().mapToDouble(point -> 100 * point.answered()).toArray(),
                    points.stream().mapToDouble(point -> 100 * point.accuracy()).toArray()));
        });
        return new Figure.Plot("Accuracy when doubtful rows are rejected", "rows answered (%)", "accuracy (%)", series);
    }

    private static Page.Grid thresholds(Probabilities probabilities, String positive) {
        List<List<String>> rows = Arrays.stream(THRESHOLDS)
                .mapToObj(least -> Stream.concat(
                                Stream.of(NumberText.shortest(least)),
                                OperatingPoint.of(
                                        probabilities.confusion(new DecisionRule.Threshold(positive, least)), positive)
                                        .cells()
                                        .stream())
                        .toList())
                .toList();
        return Exhibits.of(
                "Answering " + Messages.quote(positive) + " from a probability on, as --threshold does:",
                Stream.concat(Stream.of("threshold"), OperatingPoint.HEADINGS.stream())
                        .toList(),
                rows);
    }
}
