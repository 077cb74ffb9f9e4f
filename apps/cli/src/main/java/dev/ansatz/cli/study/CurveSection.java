package dev.ansatz.cli.study;

import dev.ansatz.core.eval.Evaluation;
import dev.ansatz.core.eval.RocCurve;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Page;
import dev.ansatz.core.toolkit.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * ROC and precision-recall curves with their operating points. Of two classes there is a curve for each method. Of
 * more, each method has figures of its own, with a curve for each class against the rest.
 */
final class CurveSection {
    private static final int MOST_CLASSES = 10;
    private static final int MOST_FOLDS = 25;
    private static final int STEPS = 500;
    private static final double[] SPECIFICITIES = {0.8, 0.9, 0.95};

    /** False positive rates, closer together near 0, where the precision of a rare class is decided. */
    private static final double[] RATES = IntStream.rangeClosed(0, STEPS)
            .mapToDouble(step -> Math.pow((double) step / STEPS, 2))
            .toArray();

    private final Study study;

    /** One curve, with the point at which its model answers. */
    private record Line(String name, RocCurve curve, double prevalence, OperatingPoint point, boolean answersAll) {}

    CurveSection(Study study) {
        this.study = study;
    }

    List<Page.Part> parts() {
        List<Page.Part> parts = new ArrayList<>();
        if (!study.positive().isEmpty()) {
            add(
                    parts,
                    study.contenders().stream()
                            .flatMap(one -> line(one.name(), one, study.positive()).stream())
                            .toList(),
                    " for " + Messages.quote(study.positive()),
                    "method");
        } else {
            for (Contender contender : study.contenders()) {
                add(
                        parts,
                        study.classes().stream()
                                .flatMap(label -> line(label, contender, label).stream())
                                .toList(),
                        " of " + contender.name(),
                        "class");
            }
        }
        if (parts.isEmpty()) {
            return List.of(new Page.Paragraph("No fold holds rows of two classes, so there are no curves."));
        }
        parts.add(
                0,
                new Page.Paragraph((study.positive().isEmpty()
                                ? "Each class in turn is taken as positive, and all others as negative."
                                : "The positive class is " + Messages.quote(study.positive()) + ".")
                        + " A curve shows what every threshold on the score would give"
                        + (study.test().isPresent() ? "" : ", as the mean over the folds")
                        + ". " + aboutMarks()));
        return parts;
    }

    private String aboutMarks() {
        if (study.contenders().stream()
                .anyMatch(one -> one.evaluation().orElseThrow().answered() < 1)) {
            return "The curves are of all rows. A model that leaves rows unanswered has no operating point on them.";
        }
        return "A mark in a curve's colour is the operating point at which the model answers."
                + (study.test().isPresent() ? "" : " It counts all folds together, so it may lie beside the curve.");
    }

    private Optional<Line> line(String name, Contender contender, String label) {
        Evaluation evaluation = contender.evaluation().orElseThrow();
        return evaluation
                .roc(label)
                .map(curve -> new Line(
                        name,
                        curve,
                        study.prevalence(label),
                        OperatingPoint.of(evaluation.confusion(), label),
                        evaluation.answered() == 1));
    }

    private static void add(List<Page.Part> parts, List<Line> lines, String suffix, String what) {
        if (lines.isEmpty()) {
            return;
        }
        List<Line> drawn = lines.size() <= MOST_CLASSES
                ? lines
                : lines.stream()
                        .sorted(Comparator.comparingDouble(line -> line.curve().area()))
                        .limit(MOST_CLASSES)
                        .toList();
        String title = suffix + (drawn.size() < lines.size() ? ", the " + MOST_CLASSES + " hardest" : "");
        parts.add(new Page.Illustration(roc(drawn, "ROC" + title)));
        parts.add(new Page.Illustration(precisionRecall(drawn, "Precision and recall" + title)));
        List<String> headings = new ArrayList<>(List.of(what, "ROC AUC", "average precision"));
        headings.addAll(OperatingPoint.HEADINGS);
        Arrays.stream(SPECIFICITIES)
                .forEach(share -> headings.add("sensitivity at " + Math.round(100 * share) + "\u00a0% specificity"));
        parts.add(Exhibits.of(
                "Operating points" + suffix + ":",
                headings,
                lines.stream().map(CurveSection::cells).toList()));
    }

    private static List<String> cells(Line line) {
        List<String> cells = new ArrayList<>(List.of(
                line.name(),
                ScoreText.fixed(line.curve().area(), 3),
                ScoreText.fixed(line.curve().averagePrecision(), 3)));
        cells.addAll(
                line.answersAll() ? line.point().cells() : Collections.nCopies(OperatingPoint.HEADINGS.size(), "–"));
        Arrays.stream(SPECIFICITIES)
                .forEach(share -> cells.add(ScoreText.percent(line.curve().truePositiveRates(1 - share)[0])));
        return cells;
    }

    private static Figure roc(List<Line> lines, String title) {
        List<Figure.Series> series = new ArrayList<>();
        series.add(Figure.Series.reference("chance", new double[] {0, 1}, new double[] {0, 1}));
        Matrix folds = lines.get(0).curve().byFold(RATES);
        for (int f = 0; lines.size() == 1 && folds.rows() > 1 && f < Math.min(MOST_FOLDS, folds.rows()); f++) {
            series.add(new Figure.Series(
                    f == 0 ? "single folds" : "", Figure.Style.THIN, 0, fromOrigin(RATES), fromOrigin(folds.row(f))));
        }
        for (Line line : lines) {
            series.add(new Figure.Series(
                    line.name() + " (AUC " + ScoreText.fixed(line.curve().area(), 3) + ")",
                    Figure.Style.LINE,
                    lines.indexOf(line),
                    fromOrigin(RATES),
                    fromOrigin(line.curve().truePositiveRates(RATES))));
        }
        addMarks(series, lines, point -> 1 - point.specificity(), OperatingPoint::sensitivity);
        return new Figure.Plot(title, "1 − specificity", "sensitivity", series)
                .withAxes(Figure.Axis.UNIT, Figure.Axis.UNIT);
    }

    /**
     * The precision follows from the ROC curve and the prevalence, which avoids the noise of small folds' own curves.
     */
    private static Figure precisionRecall(List<Line> lines, String title) {
        List<Figure.Series> series = new ArrayList<>();
        double least = lines.stream().mapToDouble(Line::prevalence).min().orElseThrow();
        if (lines.stream().allMatch(line -> line.prevalence() == least)) {
            series.add(Figure.Series.reference("chance", new double[] {0, 1}, new double[] {least, least}));
        }
        for (Line line : lines) {
            double[] recalls = line.curve().truePositiveRates(RATES);
            double[] precisions = new double[RATES.length];
            double share = line.prevalence();
            Arrays.setAll(precisions, i -> share * recalls[i] / (share * recalls[i] + (1 - share) * RATES[i]));
            series.add(new Figure.Series(
                    line.name() + " (AP " + ScoreText.fixed(line.curve().averagePrecision(), 3) + ")",
                    Figure.Style.LINE,
                    lines.indexOf(line),
                    fromOrigin(recalls),
                    DoubleStream.concat(DoubleStream.of(precisions[0]), Arrays.stream(precisions))
                            .toArray()));
        }
        addMarks(series, lines, OperatingPoint::sensitivity, OperatingPoint::precision);
        return new Figure.Plot(title, "recall (sensitivity)", "precision", series)
                .withAxes(Figure.Axis.UNIT, Figure.Axis.UNIT);
    }

    /** A model that leaves rows unanswered has no point on its curve. */
    private static void addMarks(
            List<Figure.Series> series,
            List<Line> lines,
            ToDoubleFunction<OperatingPoint> x,
            ToDoubleFunction<OperatingPoint> y) {
        for (Line line : lines) {
            double across = x.applyAsDouble(line.point());
            double up = y.applyAsDouble(line.point());
            if (line.answersAll() && !Double.isNaN(across + up)) {
                series.add(new Figure.Series(
                        "", Figure.Style.MARKS, lines.indexOf(line), new double[] {across}, new double[] {up}));
            }
        }
    }

    private static double[] fromOrigin(double[] values) {
        return DoubleStream.concat(DoubleStream.of(0), Arrays.stream(values)).toArray();
    }
}
