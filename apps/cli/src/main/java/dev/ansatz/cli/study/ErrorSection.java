package dev.ansatz.cli.study;

import dev.ansatz.core.data.Role;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Page;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/** Predictions against the truth: confusion matrices for classes, and scatter plots for numbers. */
final class ErrorSection {
    private static final int MOST_CLASSES = 60;

    private ErrorSection() {}

    static List<Page.Part> confusions(Study study) {
        if (study.classes().size() > MOST_CLASSES) {
            return List.of(new Page.Paragraph("There are too many classes to draw; --json has the counts."));
        }
        List<Page.Part> parts = new ArrayList<>();
        List<Page.Part> tables = new ArrayList<>();
        parts.add(new Page.Paragraph("How many held-out rows of each class got each answer"
                + (study.repeats() > 1 ? ", summed over the " + study.repeats() + " repeats." : ".")));
        for (Contender contender : study.contenders()) {
            ConfusionMatrix confusion = contender.evaluation().orElseThrow().confusion();
            List<String> classes = confusion.classes();
            Matrix counts = Matrix.of(
                    classes.size(), classes.size(), (row, c) -> confusion.count(classes.get(row), classes.get(c)));
            parts.add(new Page.Illustration(new Figure.HeatMap(
                    "Confusion matrix of " + contender.name(),
                    "predicted class",
                    "true class",
                    classes,
                    classes,
                    counts)));
            tables.add(Exhibits.of(
                    contender.name() + ", with a column for each predicted class:",
                    Stream.concat(Stream.of("true class"), classes.stream()).toList(),
                    classes.stream()
                            .map(truth -> Stream.concat(
                                            Stream.of(truth),
                                            classes.stream()
                                                    .map(answer -> Integer.toString(confusion.count(truth, answer))))
                                    .toList())
                            .toList()));
        }
        parts.add(new Page.Folded("The counts as tables", tables));
        return parts;
    }

    static List<Page.Part> predictedNumbers(Study study) {
        List<Page.Part> parts = new ArrayList<>();
        String label = study.table().columns(Role.LABEL).get(0).name();
        for (Contender contender : study.contenders()) {
            double[] truth = contender.predictions().column("label").numbers();
            DoubleSummaryStatistics range = Arrays.stream(truth).summaryStatistics();
            double[] ends = {range.getMin(), range.getMax()};
            parts.add(new Page.Illustration(new Figure.Plot(
                    "Held-out predictions of " + contender.name(),
                    "true " + label,
                    "predicted " + label,
                    List.of(
                            new Figure.Series(
                                    "",
                                    Figure.Style.DOTS,
                                    0,
                                    truth,
                                    contender.predictions().column("prediction").numbers()),
                            Figure.Series.reference("perfect", ends, ends)))));
        }
        return parts;
    }
}
