package dev.ansatz.cli.learn;

import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.plan.FitPlan;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz evaluate}: scores a method by cross-validation, or on a test file. */
@CommandLine.Command(description = "Score a method on rows that it was not trained on.")
public final class EvaluateCommand extends LearningCommand {
    @CommandLine.Mixin
    ProtocolFlags scoring = new ProtocolFlags();

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 3,
            description = "Save each row's out-of-fold prediction as CSV.")
    @Nullable
    Path output;

    @Override
    public void execute(Terminal terminal) {
        FitPlan asked = plan();
        if (asked.task().isSequential() && (output != null || scoring.repeats != 1 || scoring.testLabel != null)) {
            throw new UsageException(
                    "a model of sequences is scored by its likelihood, without -o, --repeats or --test-label");
        }
        scoring.check(asked);
        Run run = runFor(terminal);
        Stream.of(output, scoring.report).filter(Objects::nonNull).forEach(outputs::claim);

        TrainingSet set = prepared(asked, read(asked, terminal), statedKind(), terminal::notice);
        String positive = scoring.report == null ? "" : scoring.positiveIn(set);
        ScoredMethod scored = ScoredMethod.of(
                set.plan().name(),
                set,
                scoring.protocol(set, scoring.readTest(set, this, terminal), run),
                terminal::notice);
        if (output != null) {
            Tables.write(scored.scores().predictions().orElseThrow(), output);
        }
        if (json) {
            terminal.printJson(scored.json());
        } else {
            terminal.print(scored.text(scoring.describe(set)));
        }
        if (scoring.report != null) {
            StudyFile.write(List.of(scored), positive, scoring.report, terminal);
        }
    }

    @Override
    String positiveClass() {
        return Objects.requireNonNullElse(scoring.positive, "");
    }

    @Override
    boolean readsTestFile() {
        return scoring.test != null;
    }
}
