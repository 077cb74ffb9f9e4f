package dev.ansatz.revenue.internal;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.revenue.internal.rules.RuleList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The figures and tables that {@code ansatz show} and the campaign report share. */
public final class RevenueFigures {
    private RevenueFigures() {}

    /** Plots a model's out-of-fold errors against the age. */
    public static Figure errors(ModelsByAge model) {
        List<AgeModel> models = model.models();
        return errors(
                "Error by the user's age",
                DoubleArrays.of(models, AgeModel::age),
                DoubleArrays.of(models, AgeModel::mse),
                DoubleArrays.of(models, AgeModel::baselineMse));
    }

    /** Plots a model's and the baseline's mean squared error against the age. */
    public static Figure errors(String title, double[] ages, double[] mse, double[] baselineMse) {
        Figure.Style style = ages.length > 1 ? Figure.Style.LINE : Figure.Style.MARKS;
        Figure.Series model = new Figure.Series("model", style, 0, ages, mse);
        Figure.Series baseline = new Figure.Series("baseline", style, 1, ages, baselineMse);
        return new Figure.Plot(title, "days observed", "mean squared error", List.of(model, baseline));
    }

    /** Plots the lift curves of the oldest model and of early spending. */
    public static Figure lift(ModelsByAge model) {
        AgeModel oldest = model.models().get(model.models().size() - 1);
        double[] percents = IntStream.rangeClosed(0, 100).asDoubleStream().toArray();
        IntFunction<double[]> curve = row -> DoubleArrays.map(oldest.lift().row(row), share -> 100 * share);
        return new Figure.Plot(
                "Lift after " + Messages.count(oldest.age(), "day"),
                "top % of users",
                "% of the later revenue",
                List.of(
                        new Figure.Series("by the model", Figure.Style.LINE, 0, percents, curve.apply(0)),
                        new Figure.Series("by early spending", Figure.Style.LINE, 1, percents, curve.apply(1)),
                        Figure.Series.reference("at random", percents, percents)));
    }

    /** Adds the table of rules for heavy payers, if the model has any. */
    public static void addRules(ModelsByAge model, Report.Builder report) {
        double[] shares = model.flaggedShares();
        model.rules()
                .ifPresent(rules -> report.table(
                        "Rules for heavy payers, the top 15 % of those who pay, after "
                                + Messages.count(model.log().windows().observed(), "day") + ". In training they flag "
                                + NumberText.rounded(100 * shares[0], 2) + " % of the users, who bring "
                                + NumberText.rounded(100 * shares[1], 2) + " % of the revenue:",
                        ((RuleList) rules).table(FeatureSpace.of(rules.featureNames()))));
    }
}
