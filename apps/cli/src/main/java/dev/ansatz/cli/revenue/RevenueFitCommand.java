package dev.ansatz.cli.revenue;

import dev.ansatz.cli.flags.LearnerFlags;
import dev.ansatz.cli.flags.LogFlags;
import dev.ansatz.cli.shell.Facts;
import dev.ansatz.cli.shell.ModelFile;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.RevenueModel;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz revenue fit}. */
@CommandLine.Command(description = "Learn a model of lifetime value for each age, and rules for heavy payers.")
final class RevenueFitCommand extends RevenueLogCommand {
    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "MODEL",
            order = 0,
            description = "The model file to write, .json or .json.gz.")
    @Nullable
    Path output;

    @CommandLine.Mixin
    LearnerFlags learner = new LearnerFlags(true);

    RevenueFitCommand() {
        super(LogFlags.forLearning());
    }

    @Override
    public void execute(Terminal terminal) {
        LifetimeValue trainer = learner.trainer();
        Run run = runFor(terminal);
        if (output != null) {
            outputs.claimForModel(output);
        }
        Profiles profiles = read(run, terminal);
        long begin = System.nanoTime();
        RevenueModel fitted = trainer.fit(profiles, run);
        double seconds = (System.nanoTime() - begin) / 1e9;
        terminal.notices(fitted.report().notices());
        ModelFile.save(fitted, output, terminal);
        if (learner.json) {
            terminal.printJson(learner.summary(fitted, seconds));
            return;
        }
        Facts facts = new Facts(learner.model() + " on " + Messages.count(fitted.trainingUsers(), "user") + ", in "
                + NumberText.rounded(seconds, 2) + " s");
        facts.add("ages", fitted.ages().stream().map(age -> age + "d").collect(Collectors.joining(", ")));
        facts.add("horizon", reader().horizonDays() + "d");
        if (output != null) {
            facts.add("saved to", output + " ('ansatz show' prints its errors and rules)");
        }
        terminal.print(facts.toString());
    }
}
