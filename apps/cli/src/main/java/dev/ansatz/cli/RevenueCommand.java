package dev.ansatz.cli;

import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;

/** {@code ansatz revenue} and its steps. */
@CommandLine.Command(
        description = "Predict lifetime values of users and campaigns from a log of events.",
        footer = {
            "",
            "Steps, each with its own --help:",
            "  evaluate LOG        Score the predictions for users that were not learned from.",
            "  fit LOG -o MODEL    Learn a model for each age.",
            "  predict MODEL LOG   Print a row for each user, campaign or week.",
            "  report MODEL LOG    Write a page that sets each campaign's value against its cost.",
            "  profiles LOG        Print the features of each user.",
            "  simulate            Print the log of a made-up game."
        })
final class RevenueCommand extends StepsCommand {
    @Override
    Map<String, Supplier<Command>> steps() {
        return Map.of(
                "evaluate",
                RevenueEvaluateCommand::new,
                "fit",
                RevenueFitCommand::new,
                "predict",
                RevenuePredictCommand::new,
                "report",
                RevenueReportCommand::new,
                "profiles",
                RevenueProfilesCommand::new,
                "simulate",
                RevenueSimulateCommand::new);
    }
}
