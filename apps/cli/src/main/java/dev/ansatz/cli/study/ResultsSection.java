package dev.ansatz.cli.study;

import dev.ansatz.core.eval.Estimate;
import dev.ansatz.core.eval.Evaluation;
import dev.ansatz.core.eval.Measure;
import dev.ansatz.core.spi.Page;
import dev.ansatz.core.toolkit.NumberText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.math3.stat.StatUtils;

/** The study's finding, the scores with their intervals, and the differences between the methods. */
final class ResultsSection {
    /** The relative difference up to which two scores differ by rounding alone. */
    private static final double TIE = 1e-12;

    private ResultsSection() {}

    static List<Page.Part> of(Study study) {
        Measure chief = study.contenders().get(0).scores().get(0).measure();
        List<Estimate> estimates = study.contenders().stream()
                .map(contender -> contender.scores().get(0).estimate())
                .toList();
        List<PairedDifference> differences = PairedDifference.among(study.scores());
        List<PairedDifference> ofChief =
                differences.stream().filter(pair -> pair.measure() == chief).toList();

        List<Page.Part> parts = new ArrayList<>();
        parts.add(finding(study, chief, estimates, ofChief));
        parts.add(Exhibits.of("Scores, with 95 % confidence intervals:", ScoreText.table(study.scores())));
        for (Contender contender : study.contenders()) {
            contender
                    .evaluation()
                    .map(Evaluation::answered)
                    .filter(share -> share < 1)
                    .ifPresent(share -> parts.add(new Page.Paragraph(
                            Page.Tone.WARNING,
                            contender.name() + " answers " + ScoreText.percent(share)
                                    + " of the rows, and its accuracies and confusion matrix are of those alone.")));
        }
        if (study.isComparison()) {
            parts.add(new Page.Illustration(Exhibits.ranges(
                    "Scores with 95 % intervals",
                    chief.title(), List.copyOf(study.scores().keySet()), estimates, Double.NaN)));
            parts.add(new Page.Illustration(Exhibits.ranges(
                    "Paired differences with 95 % intervals",
                    "difference in " + chief.title(),
                    ofChief.stream()
                            .map(pair -> pair.first() + " − " + pair.second())
                            .toList(),
                    ofChief.stream().map(PairedDifference::estimate).toList(),
                    0)));
            parts.add(Exhibits.of(
                    "All methods were scored on the same rows, so a paired difference can be clear even where their"
                            + " intervals overlap. The p-values are adjusted for the number of pairs.",
                    PairedDifference.table(differences)));
        }
        return parts;
    }

    private static Page.Callout finding(
            Study study, Measure chief, List<Estimate> estimates, List<PairedDifference> pairs) {
        Comparator<Estimate> order = Comparator.comparingDouble(Estimate::value);
        Estimate top = Collections.max(estimates, chief.isError() ? order.reversed() : order);
        Contender best = study.contenders().get(estimates.indexOf(top));
        String headline = best.name()
                + (study.isComparison() ? " has the best " + chief.title() + ": " : ": " + chief.title() + " ")
                + ScoreText.of(chief, top);
        List<Page.Part> details = new ArrayList<>();
        Map<String, List<String>> others = pairs.stream()
                .filter(pair ->
                        pair.first().equals(best.name()) || pair.second().equals(best.name()))
                .collect(Collectors.groupingBy(
                        pair -> pair.better().isPresent()
                                ? "Its lead over %s is beyond chance."
                                : Math.abs(pair.estimate().value()) < TIE * Math.abs(top.value())
                                        ? "It is level with %s."
                                        : "Its lead over %s may be chance.",
                        LinkedHashMap::new,
                        Collectors.mapping(
                                pair -> pair.first().equals(best.name()) ? pair.second() : pair.first(),
                                Collectors.toList())));
        others.forEach((sentence, names) ->
                details.add(new Page.Paragraph(sentence.formatted(MethodsSection.enumeration(names)))));
        if (chief == Measure.MSE) {
            double variance = StatUtils.populationVariance(
                    best.predictions().column("label").numbers());
            details.add(new Page.Paragraph("The root of that error, the RMSE, is "
                    + NumberText.rounded(Math.sqrt(top.value()), 3)
                    + ". The variance of the label is " + NumberText.rounded(variance, 4)
                    + (variance > 0 ? ", so R² is " + ScoreText.fixed(1 - top.value() / variance, 2) : "") + "."));
            return new Page.Callout(Page.Status.NEUTRAL, headline, details);
        }
        double chance =
                chief == Measure.AUC ? 0.5 : best.evaluation().orElseThrow().baseline();
        boolean clear = top.low() > chance;
        details.add(new Page.Paragraph((chief == Measure.AUC
                        ? "A random order of the rows has a ROC AUC of 0.5"
                        : "Always answering with the most frequent class gives " + ScoreText.percent(chance))
                + (clear ? "." : ", and this is not clearly better.")));
        return new Page.Callout(clear ? Page.Status.NEUTRAL : Page.Status.OPEN, headline, details);
    }
}
