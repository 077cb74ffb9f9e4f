package dev.ansatz.revenue.internal;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.ModelKind;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.revenue.internal.rules.RuleList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Stores and shows models of lifetime value. */
public final class RevenueKind implements ModelKind<AgeModels> {
    @Override
    public ModelFormat<AgeModels> format() {
        return AgeModels.FORMAT;
    }

    @Override
    public String command() {
        return "revenue predict";
    }

    @Override
    public Report describe(AgeModels model, FeatureSpace space) {
        Report.Builder report = Report.titled("Lifetime value at " + model.log().horizon + " days, learned from "
                        + Messages.count(model.users(), "user"))
                .note("Its daily series are " + String.join(", ", model.channels()) + ".")
                .table("The mean squared error at each age, for training users out of fold:", model.errorsByAge())
                .export(model.errorsByAge())
                .figure(errors(model))
                .figure(lift(model));
        addRules(model, report);
        return report.build();
    }

    @Override
    public int keptRows(AgeModels model) {
        return model.models().stream()
                .mapToInt(ofAge -> ofAge.predictor().keptUsers())
                .max()
                .orElse(0);
    }

    static Figure errors(AgeModels model) {
        Table errors = model.errorsByAge();
        double[] ages = errors.column("age").numbers();
        Figure.Style style = ages.length > 1 ? Figure.Style.LINE : Figure.Style.MARKS;
        return new Figure.Plot(
                "Error by the user's age",
                "days observed",
                "mean squared error",
                List.of(
                        new Figure.Series(
                                "model", style, 0, ages, errors.column("mse").numbers()),
                        new Figure.Series(
                                "base line",
                                style,
                                1,
                                ages,
                                errors.column("baselineMse").numbers())));
    }

    static Figure lift(AgeModels model) {
        AgeModel oldest = model.models().get(model.models().size() - 1);
        double[] percents = IntStream.rangeClosed(0, 100).asDoubleStream().toArray();
        IntFunction<double[]> curve = row ->
                Arrays.stream(oldest.lift().row(row)).map(share -> 100 * share).toArray();
        return new Figure.Plot(
                "Lift after " + Messages.count(oldest.age(), "day"),
                "top % of users",
                "% of the later revenue",
                List.of(
                        new Figure.Series("by the model", Figure.Style.LINE, 0, percents, curve.apply(0)),
                        new Figure.Series("by early spending", Figure.Style.LINE, 1, percents, curve.apply(1)),
                        new Figure.Series("at random", Figure.Style.DASHED, 11, percents, percents)));
    }

    static void addRules(AgeModels model, Report.Builder report) {
        double[] shares = model.flaggedShares();
        model.rules()
                .ifPresent(rules -> report.table(
                        "Rules for heavy payers, the top 15 % of those who pay, after "
                                + Messages.count(model.log().observed, "day") + ". In training they flag "
                                + NumberText.rounded(100 * shares[0], 2) + " % of the users, who bring "
                                + NumberText.rounded(100 * shares[1], 2) + " % of the revenue:",
                        ((RuleList) rules).table(FeatureSpace.of(rules.featureNames()))));
    }
}
