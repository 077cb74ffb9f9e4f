package dev.ansatz.cli.study;

import dev.ansatz.cli.shell.Facts;
import dev.ansatz.core.eval.Estimate;
import dev.ansatz.core.eval.Measure;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.spi.Page;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.plan.FitPlan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** The score of each candidate of a method's tuning. */
final class TuningSection {
    private TuningSection() {}

    static List<Page.Part> of(Contender contender) {
        FitPlan plan = contender.plan();
        List<List<Double>> folds = contender.tuningScores();
        if (folds.get(0).isEmpty()) {
            return List.of();
        }
        // Tuning maximises, so a squared error is kept with a minus.
        double sign = plan.task() == Task.REGRESSION ? -1 : 1;
        String measure = measureOf(plan);
        List<String> names = plan.tuningGrid().stream().map(Facts::assignments).toList();
        List<Estimate> scores = new ArrayList<>();
        List<List<String>> rows = new ArrayList<>();
        for (int candidate : IntStream.range(0, names.size()).toArray()) {
            DoubleSummaryStatistics range = folds.stream()
                    .mapToDouble(fold -> sign * fold.get(candidate))
                    .summaryStatistics();
            scores.add(new Estimate(range.getAverage(), range.getMin(), range.getMax()));
            rows.add(List.of(
                    names.get(candidate),
                    NumberText.rounded(range.getAverage(), 4),
                    NumberText.rounded(range.getMin(), 4) + " to " + NumberText.rounded(range.getMax(), 4),
                    folds.stream().filter(fold -> bestOf(fold) == candidate).count() + " of " + folds.size()));
        }
        return List.of(
                new Page.Paragraph(
                        "Each training set chose its own candidate, by an inner cross-validation. These inner scores"
                                + " made the choice, so the best of them is too good; the results above"
                                + " are free of that. On all rows"
                                + " the choice is "
                                + names.get(
                                        bestOf(contender.whole().provenance().tuningScores())) + "."),
                new Page.Illustration(Exhibits.ranges(
                        "Tuning: mean and range of the inner scores", measure, names, scores, Double.NaN)),
                Exhibits.of("The candidates:", List.of("candidate", measure, "range", "chosen"), rows));
    }

    /** Returns what the plan's tuning goes by. */
    static String measureOf(FitPlan plan) {
        return (plan.task() == Task.REGRESSION
                        ? Measure.MSE
                        : Measure.valueOf(plan.tuningScore().name()))
                .title();
    }

    private static int bestOf(List<Double> scores) {
        return scores.indexOf(Collections.max(scores));
    }
}
