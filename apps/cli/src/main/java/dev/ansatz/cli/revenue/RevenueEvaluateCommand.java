package dev.ansatz.cli.revenue;

import dev.ansatz.cli.flags.LearnerFlags;
import dev.ansatz.cli.flags.LogFlags;
import dev.ansatz.cli.shell.Facts;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.revenue.BackTest;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.RevenueScore;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz revenue evaluate}. */
@CommandLine.Command(
        description = "Score the predictions for users that were not learned from, and back-test the outlooks.")
final class RevenueEvaluateCommand extends RevenueLogCommand {
    @CommandLine.Option(names = "--folds", paramLabel = "N", order = 0, description = "Folds of users (default: 10).")
    int folds = 10;

    @CommandLine.Option(
            names = "--split",
            paramLabel = "users|time",
            order = 1,
            description = "Score by folds of users (the default), or learn from the earlier half and score the later.")
    String split = "users";

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 2,
            description = "Save each scored user's prediction as CSV.")
    @Nullable
    Path output;

    @CommandLine.Option(
            names = "--no-back-test",
            order = 3,
            description = "Do not fit at past days to test the outlooks.")
    boolean withoutBackTest;

    @CommandLine.Mixin
    LearnerFlags learner = new LearnerFlags(false);

    private enum Split {
        USERS,
        TIME
    }

    RevenueEvaluateCommand() {
        super(LogFlags.forLearning());
    }

    @Override
    public void execute(Terminal terminal) {
        boolean byTime = UsageException.blaming("--split", () -> EnumNames.parse(Split.class, split)) == Split.TIME;
        refuseUnless(!byTime, "--split users", "--folds");
        UsageException.blaming("--folds", () -> Require.atLeast("folds", 2, folds));
        LifetimeValue trainer = learner.trainer();
        Run run = runFor(terminal);
        if (output != null) {
            outputs.claim(output);
        }
        Profiles profiles = read(run, terminal);
        RevenueScore score = byTime
                ? RevenueScore.onLaterSignUps(trainer, profiles, run)
                : RevenueScore.overFolds(trainer, profiles, folds, run);
        int unscored = profiles.size() - profiles.complete().size();
        if (unscored > 0) {
            terminal.notice("not in the folds: " + Messages.count(unscored, "user")
                    + " younger than the horizon or within any burn-in");
        }
        Optional<BackTest> backTest = withoutBackTest ? Optional.empty() : BackTest.of(trainer, profiles, run);
        if (backTest.isEmpty() && !withoutBackTest) {
            terminal.notice("no back-test: at no past day could a model have been fitted and its outlook checked");
        }
        if (output != null) {
            Tables.write(score.predictions(), output);
        }
        if (learner.json) {
            Fields folded = Fields.empty()
                    .with("model", learner.model())
                    .with("users", score.users())
                    .with("mse", score.mse())
                    .with("baselineMse", score.baselineMse())
                    .with("gini", score.gini())
                    .with("total", score.total())
                    .with("active", activity(score));
            terminal.printJson(
                    backTest.map(test -> folded.with("backTest", json(test))).orElse(folded));
        } else {
            terminal.print(text(score, reader(), byTime));
            backTest.ifPresent(test -> terminal.print(text(test, reader())));
        }
    }

    private String text(RevenueScore score, LogReader reader, boolean byTime) {
        Facts facts = new Facts(
                learner.model() + " on the spending of " + Messages.count(score.users(), "user") + " from day "
                        + (reader.observedDays() + 1) + " to " + reader.horizonDays() + ", "
                        + (byTime ? "learned from earlier sign-ups" : folds + " folds"));
        facts.add(
                "squared error",
                NumberText.rounded(score.mse(), 6) + " (" + NumberText.rounded(score.mse() / score.baselineMse(), 3)
                        + " of the baseline's)");
        facts.add("baseline", NumberText.rounded(score.baselineMse(), 6) + " (early spending times one factor)");
        facts.add("Gini", NumberText.rounded(score.gini(), 3) + " (1 ranks the users perfectly, 0 at random)");
        facts.add("total", NumberText.rounded(score.total(), 3) + " (predicted over true)");
        score.activeAuc()
                .ifPresent(auc -> facts.add(
                        "active: ROC AUC",
                        NumberText.rounded(auc, 3) + " (an event in the horizon's last "
                                + Messages.count(score.activeDays(), "day") + "; 0.5 is chance)"));
        facts.add(
                "active: Brier",
                NumberText.rounded(score.activeBrier(), 3) + " (" + NumberText.rounded(score.activeBaselineBrier(), 3)
                        + " with one probability for all)");
        return facts.toString();
    }

    private static Fields activity(RevenueScore score) {
        Fields fields = Fields.empty()
                .with("days", score.activeDays())
                .with("brier", score.activeBrier())
                .with("baselineBrier", score.activeBaselineBrier());
        OptionalDouble auc = score.activeAuc();
        return auc.isPresent() ? fields.with("auc", auc.getAsDouble()) : fields;
    }

    private static String text(BackTest test, LogReader reader) {
        Facts facts = new Facts("back-test of the outlook at " + test.horizonDays() + " days"
                + (test.horizonDays() < reader.horizonDays()
                        ? " (the log is too short to test " + reader.horizonDays() + ")"
                        : "")
                + ", from " + Messages.count(test.byOrigin().size(), "past day"));
        facts.add("error of the total", Facts.percent(test.error()));
        facts.add(
                "cohort curve's",
                Facts.percent(test.cohortCurveError()) + " (the mean spending by age of the last four weeks)");
        facts.add(
                "in the interval",
                Facts.percent(test.coverage()) + " of "
                        + Messages.count(test.byWeek().size(), "week") + " of sign-up (90 % should be)");
        return facts.toString();
    }

    private static Fields json(BackTest test) {
        Table table = test.byOrigin();
        List<Fields> origins = IntStream.range(0, table.size())
                .mapToObj(row -> Fields.empty()
                        .with("asOf", table.column("as_of").text(row))
                        .with("users", (int) table.column("users").number(row))
                        .with("outlook", table.column("outlook").number(row))
                        .with("low", table.column("outlook_low").number(row))
                        .with("high", table.column("outlook_high").number(row))
                        .with("cohortCurve", table.column("cohort_curve").number(row))
                        .with("truth", table.column("truth").number(row)))
                .toList();
        return Fields.empty()
                .with("horizon", test.horizonDays())
                .with("error", test.error())
                .with("cohortCurveError", test.cohortCurveError())
                .with("coverage", test.coverage())
                .with("weeks", test.byWeek().size())
                .with("origins", origins);
    }
}
