package dev.ansatz.cli.revenue;

import dev.ansatz.cli.flags.LearnerFlags;
import dev.ansatz.cli.flags.LogFlags;
import dev.ansatz.cli.shell.Facts;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.RevenueScore;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz revenue evaluate}. */
@CommandLine.Command(
        description = "Score the predicted spending after the first days, for users that were not learned from.")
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
        noticeIncomplete(profiles, terminal);
        if (output != null) {
            Tables.write(score.predictions(), output);
        }
        if (learner.json) {
            terminal.printJson(Fields.empty()
                    .with("model", learner.model())
                    .with("users", score.users())
                    .with("mse", score.mse())
                    .with("baselineMse", score.baselineMse())
                    .with("gini", score.gini())
                    .with("total", score.total()));
        } else {
            terminal.print(text(score, reader(), byTime));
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
        return facts.toString();
    }
}
