package dev.ansatz.revenue.internal.page;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Page;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.text.ReportText;
import dev.ansatz.revenue.internal.ModelsByAge;
import dev.ansatz.revenue.internal.ProfileMap;
import dev.ansatz.revenue.internal.RevenueFigures;
import dev.ansatz.revenue.internal.UserForecast;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The end of the page: how well the model ranks users, who pays, and what the terms mean. */
final class AnalystSections {
    private static final int MAPPED_USERS = 1000;

    private AnalystSections() {}

    static Page.Section model(UserForecast forecast, Run run) {
        ModelsByAge model = forecast.model();
        List<Page.Part> parts = new ArrayList<>();
        parts.add(new Page.Paragraph("The model learned from " + Wording.count(model.trainingUsers(), "user")
                + ". In the first two figures, each is predicted by a model that had not"
                + " learned from them."
                + " The features were chosen on all of them, and younger users' spending"
                + " is projected to the horizon."));
        parts.add(new Page.Illustration(RevenueFigures.lift(model)));
        parts.add(new Page.Illustration(RevenueFigures.errors(model)));
        Report.Builder rules = Report.titled("Rules");
        RevenueFigures.addRules(model, rules);
        rules.build()
                .tables()
                .forEach((caption, table) -> parts.add(new Page.Grid(
                        caption,
                        table.columns().stream()
                                .map(column ->
                                        new Page.Cells(column.name(), !column.isText(), ReportText.cells(column)))
                                .toList())));
        ProfileMap.of(forecast.users(), MAPPED_USERS, run)
                .map(map -> map.figure("Users with similar first days lie close; payers are oversampled"))
                .ifPresent(figure -> parts.add(new Page.Illustration(figure)));
        return new Page.Section("model", "For the analyst", parts);
    }

    static Page.Section definitions(Findings findings, UnaryOperator<String> spelling) {
        List<Page.Entry> terms = new ArrayList<>(List.of(
                new Page.Entry(
                        "Value",
                        "is what users have paid so far, less refunds, plus what they are still expected to pay within "
                                + findings.horizon() + " days of signing up. The CSV output calls it the outlook. It is"
                                + " revenue: the cost of goods and any fees are not taken off."),
                new Page.Entry(
                        "The likely range", "is the value's 90\u00a0% interval. It should hold nine times in ten."),
                new Page.Entry(
                        "A payback curve",
                        "is solid up to the age that all its users have reached. Beyond that, it joins what the older"
                                + " ones have paid with what is expected.")));
        if (!findings.judged().isEmpty()) {
            terms.addAll(List.of(
                    new Page.Entry(
                            "Recent users",
                            spelling.apply("are a campaign's last four weeks of users who have a known"
                                    + " cost and are old"
                                    + " enough for a forecast, unless option `since`"
                                    + " names their first day.")),
                    new Page.Entry(
                            "The verdict",
                            "is keep if the whole likely range of the recent users' value lies"
                                    + " above their cost, stop if"
                                    + " it lies below, and else wait. Users too new for a"
                                    + " forecast never stop a campaign."),
                    new Page.Entry(
                            "The payback day",
                            "is the day, counted from each user's first, from which their"
                                    + " revenue covers their cost.")));
        }
        if (findings.wording().currency().isEmpty()) {
            terms.add(new Page.Entry(
                    "Amounts", spelling.apply("are in the log's currency, which option `currency` can name.")));
        }
        return new Page.Section("definitions", "Definitions", List.of(new Page.Entries(terms)));
    }
}
