package dev.ansatz.revenue.paper;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.spi.Result;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.text.ReportText;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.RevenueScore;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Table 1: each model's squared error as a share of the base line's. */
public final class Comparison implements Experiment {
    private static final String SHARE = "MSE over the base line's";
    private static final Map<LifetimeValue.Recipe, Double> PAPER = Map.of(
            LifetimeValue.Recipe.IMPROVED_BASELINE,
            0.926,
            LifetimeValue.Recipe.LEAST_SQUARES,
            0.912,
            LifetimeValue.Recipe.RIDGE,
            0.883,
            LifetimeValue.Recipe.SVM,
            1.158,
            LifetimeValue.Recipe.FOREST,
            0.972,
            LifetimeValue.Recipe.MLP,
            0.890,
            LifetimeValue.Recipe.COMPOSITE,
            0.810,
            LifetimeValue.Recipe.CORRECTED_COMPOSITE,
            0.743);

    /** Prints the table. */
    public static void main(String[] arguments) {
        ReportText.print(new Comparison());
    }

    @Override
    public String name() {
        return "revenue-models";
    }

    @Override
    public String module() {
        return "revenue";
    }

    @Override
    public String description() {
        return "Table 1: the models of lifetime value against the base line";
    }

    @Override
    public Report run(Effort effort, Run run) {
        Report.Builder report = Report.titled(description())
                .note("The paper's log is private, so its figures stand beside other data. Shop logs hold"
                        + " no behaviour but purchases, and the paper's gain does not appear on"
                        + " them. 'tweedie' is our default.");
        List<LifetimeValue.Recipe> recipes = List.of(LifetimeValue.Recipe.values());
        Map<String, double[]> shares = new LinkedHashMap<>();
        for (Trial trial : Trial.all(effort, report, run)) {
            List<RevenueScore> scores = recipes.stream()
                    .map(recipe -> trial.score(LifetimeValue.defaults().withRecipe(recipe), run))
                    .toList();
            IntStream.range(0, recipes.size())
                    .forEach(row -> addRows(report, trial, recipes.get(row), scores.get(row)));
            shares.put(
                    trial.name(),
                    scores.stream()
                            .mapToDouble(score -> score.mse() / score.baselineMse())
                            .toArray());
        }
        List<String> initials =
                List.of("base", "impr.", "OLS", "ridge", "SVM", "forest", "MLP", "comp.", "corr.", "ours");
        return report.figure(new Figure.Bars("Error of each model", "model", SHARE, initials, shares))
                .build();
    }

    private static void addRows(Report.Builder report, Trial trial, LifetimeValue.Recipe recipe, RevenueScore score) {
        String id = trial.name() + ", " + EnumNames.of(recipe);
        if (recipe == LifetimeValue.Recipe.BASELINE) {
            report.result(Result.of(id, "MSE", trial.data(), score.mse()));
        } else {
            Result share = Result.of(id, SHARE, trial.data(), score.mse() / score.baselineMse());
            report.result(PAPER.containsKey(recipe) ? share.withPaper(PAPER.get(recipe)) : share);
        }
        if (Set.of(LifetimeValue.Recipe.BASELINE, LifetimeValue.Recipe.SVM, LifetimeValue.Recipe.TWEEDIE)
                .contains(recipe)) {
            report.result(Result.of(id, "Gini", trial.data(), score.gini()))
                    .result(Result.of(id, "predicted over true total", trial.data(), score.total()));
        }
    }
}
