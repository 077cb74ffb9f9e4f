package dev.ansatz.cli.learn;

import dev.ansatz.cli.shell.Facts;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.plan.FitPlan;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz evaluate}: scores a method by cross-validation, or on a test file. */
@CommandLine.Command(description = "Score a method on rows that it was not trained on.")
public final class EvaluateCommand extends LearningCommand {
    private static final int USUAL_FOLDS = 5;

    @CommandLine.Option(names = "--folds", paramLabel = "N", order = 0, description = "Stratified folds (default: 5).")
    @Nullable
    Integer folds;

    @CommandLine.Option(
            names = "--repeats",
            paramLabel = "N",
            order = 1,
            description = "How often to shuffle and fold (default: 1).")
    int repeats = 1;

    @CommandLine.Option(
            names = "--test",
            paramLabel = "FILE",
            order = 2,
            description = "Train on all of DATA and score this file, in place of folds.")
    @Nullable
    String test;

    @CommandLine.Option(
            names = "--test-label",
            paramLabel = "FILE",
            order = 2,
            description = "The labels of the test file, if it does not hold them itself.")
    @Nullable
    Path testLabel;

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
        requireFlagsThatGoTogether(asked);
        int foldCount = Objects.requireNonNullElse(folds, USUAL_FOLDS);
        UsageException.blaming("--folds", () -> Require.atLeast("folds", 2, foldCount));
        UsageException.blaming("--repeats", () -> Require.atLeast("repeats", 1, repeats));
        Run run = runFor(terminal);
        Stream.ofNullable(output).forEach(outputs::claim);
        TrainingSet set = read(asked, terminal);
        FitPlan plan = set.plan();
        Optional<Table> unseen = Optional.ofNullable(test)
                .map(file -> plan.task().isSequential()
                        ? reading.readLike(set.table(), file, reader(plan), terminal)
                        : reading.readLabeledLike(set.table(), file, testLabel, reader(plan), terminal));
        Scores scores = Scores.of(new Protocol(plan, set.table(), unseen, foldCount, repeats, run), terminal::notice);
        if (output != null) {
            Tables.write(scores.predictions().orElseThrow(), output);
        }
        List<Map<String, String>> choices = plan.tunedOptions().isEmpty()
                ? List.of()
                : scores.reports().stream().map(set::choices).toList();
        if (json) {
            Fields fields = Fields.empty().with("method", plan.name()).withAll(scores.json());
            terminal.printJson(
                    choices.isEmpty()
                            ? fields
                            : fields.with(
                                    "chosen", choices.stream().map(Fields::of).toList()));
        } else {
            Facts facts = set.facts(heading(set, foldCount));
            scores.addTo(facts);
            if (!choices.isEmpty()) {
                facts.add("chosen", tally(choices));
            }
            terminal.print(facts + scores.details());
        }
    }

    private void requireFlagsThatGoTogether(FitPlan plan) {
        if (test != null && (folds != null || repeats != 1)) {
            throw new UsageException(
                    "--test scores one model on one file, so it goes with neither --folds nor --repeats");
        }
        if (test == null && testLabel != null) {
            throw new UsageException("--test-label goes with --test");
        }
        if (plan.task() == Task.OUTLIER_DETECTION && plan.normalClass().isEmpty()) {
            throw new UsageException(plan.name() + " learns what is normal; name that class with --normal");
        }
        if (plan.task().isSequential() && (output != null || repeats != 1 || testLabel != null)) {
            throw new UsageException(
                    "a model of sequences is scored by its likelihood, without -o, --repeats or --test-label");
        }
    }

    private String heading(TrainingSet set, int foldCount) {
        String folded = foldCount + " folds" + (repeats > 1 ? ", " + repeats + " times" : "")
                + (set.plan().task() == Task.FORECASTING ? " in time order" : "");
        return set.plan().name() + " on " + Messages.count(set.table().size(), "row") + " of "
                + set.table().source() + ", " + (test != null ? "tested on " + test : folded);
    }

    /** Says how often each combination of the tuned options was chosen. */
    private static String tally(List<Map<String, String>> choices) {
        return choices.stream()
                .distinct()
                .map(choice -> Facts.assignments(choice) + " ("
                        + Messages.count(Collections.frequency(choices, choice), "time") + ")")
                .collect(Collectors.joining(", "));
    }

    @Override
    boolean readsTestFile() {
        return test != null;
    }
}
