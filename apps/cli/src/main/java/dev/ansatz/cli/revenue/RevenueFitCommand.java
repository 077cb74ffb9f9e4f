package dev.ansatz.cli.revenue;

import dev.ansatz.cli.shell.Facts;
import dev.ansatz.cli.shell.ModelFile;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.internal.AgeModels;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz revenue fit}. */
@CommandLine.Command(description = "Learn a model of lifetime value for each age, and rules for heavy payers.")
final class RevenueFitCommand extends RevenueLearningCommand {
    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "MODEL",
            order = 0,
            description = "The model file to write, .json or .json.gz.")
    @Nullable
    Path output;

    @CommandLine.Option(
            names = "--ages",
            paramLabel = "DURATIONS",
            split = ",",
            hideParamSyntax = true,
            order = 1,
            description = "The ages that get a model, such as 3d,7d (default: each day up to --observe).")
    List<String> ages = new ArrayList<>();

    @Override
    public void execute(Terminal terminal) {
        LifetimeValue trainer = learner.trainer(ages);
        Run run = runFor(terminal);
        if (output != null) {
            outputs.claimForModel(output);
        }
        Profiles profiles = profiles(run, terminal);
        long begin = System.nanoTime();
        AgeModels fitted = (AgeModels) trainer.fit(profiles, run);
        double seconds = (System.nanoTime() - begin) / 1e9;
        ModelFile.save(fitted, output, terminal);
        if (json) {
            terminal.printJson(Fields.empty()
                    .with("model", EnumNames.of(trainer.recipe()))
                    .with("users", fitted.users())
                    .with("ages", fitted.ages())
                    .with("seconds", seconds));
            return;
        }
        Facts facts = new Facts(learner.model + " on " + Messages.count(fitted.users(), "user") + ", in "
                + NumberText.rounded(seconds, 2) + " s");
        facts.add("ages", fitted.ages().stream().map(age -> age + "d").collect(Collectors.joining(", ")));
        facts.add("horizon", fitted.log().horizon + "d");
        if (output != null) {
            facts.add("saved to", output + " ('ansatz show' prints its errors and rules)");
        }
        terminal.print(facts.toString());
    }
}
