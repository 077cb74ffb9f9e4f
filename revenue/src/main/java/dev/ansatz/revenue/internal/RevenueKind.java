package dev.ansatz.revenue.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.ModelKind;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.util.List;

/** Provides the model kind {@code revenue}: its format, and what {@code ansatz show} prints. */
public final class RevenueKind implements ModelKind<ModelsByAge> {
    @Override
    public ModelFormat<ModelsByAge> format() {
        return ModelsByAge.FORMAT;
    }

    @Override
    public String command() {
        return "revenue predict";
    }

    @Override
    public Report describe(ModelsByAge model, FeatureSpace space) {
        Report.Builder report = Report.titled(
                        "Lifetime value at " + model.log().windows().horizon() + " days, learned from "
                                + Messages.count(model.trainingUsers(), "user"))
                .note("Its daily series are " + String.join(", ", model.channels()) + ".")
                .table("The mean squared error at each age, for training users out of fold:", model.errorsByAge())
                .export(model.errorsByAge())
                .figure(RevenueFigures.errors(model))
                .figure(RevenueFigures.lift(model));
        List<String> chosen = model.chosenFeatures();
        if (!chosen.equals(UserProfiles.featureNames(model.channels()))) {
            boolean extrasAlone = chosen.equals(HeavyPayers.featureNames(model.channels(), model.extras()));
            report.table(
                    extrasAlone
                            ? "The features of properties and attributes that it uses, beside six of each daily series:"
                            : "The features that its oldest model uses, the most important first:",
                    Table.of(Column.ofText(
                            "feature", extrasAlone ? model.extras().names() : chosen)));
        }
        RevenueFigures.addRules(model, report);
        return report.build();
    }

    @Override
    public int keptRows(ModelsByAge model) {
        return model.models().stream()
                .mapToInt(ofAge -> ofAge.predictor().keptUsers())
                .max()
                .orElse(0);
    }
}
