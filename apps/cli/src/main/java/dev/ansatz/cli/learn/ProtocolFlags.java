package dev.ansatz.cli.learn;

import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.TableReader;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.model.DecisionRule;
import dev.ansatz.core.model.PositiveClass;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.plan.FitPlan;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags of {@code evaluate} and {@code compare} that say how methods are scored, and where the study goes. */
final class ProtocolFlags {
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
            names = "--report",
            paramLabel = "FILE",
            order = 4,
            description = "Also write the whole study as one HTML page: curves, intervals, and a methods paragraph.")
    @Nullable
    Path report;

    @CommandLine.Option(
            names = "--positive",
            paramLabel = "CLASS",
            order = 4,
            description = "Of two classes, the one that --report and --threshold look for (default: the second, unless"
                    + " it is named like control, healthy or no).")
    @Nullable
    String positive;

    /** Refuses flags that do not go with each other, or with the plan. */
    void check(FitPlan plan) {
        if (test != null && (folds != null || repeats != 1)) {
            throw new UsageException(
                    "--test scores one model on one file, so it goes with neither --folds nor --repeats");
        }
        if (test == null && testLabel != null) {
            throw new UsageException("--test-label goes with --test");
        }
        if (report == null && positive != null && !(plan.rule().orElse(null) instanceof DecisionRule.Threshold)) {
            throw new UsageException("--positive goes with --report or --threshold");
        }
        if (plan.task() == Task.OUTLIER_DETECTION && plan.normalClass().isEmpty()) {
            throw new UsageException(plan.name() + " learns what is normal; name that class with --normal");
        }
        if (plan.task().isSequential() && report != null) {
            throw new UsageException("--report is for classifiers, outlier detectors and regressors, and " + plan.name()
                    + " models sequences");
        }
        UsageException.blaming("--folds", () -> Require.atLeast("folds", 2, foldCount()));
        UsageException.blaming("--repeats", () -> Require.atLeast("repeats", 1, repeats));
    }

    /** Reads the test file, if one is named, like the training table. */
    Optional<Table> readTest(TrainingSet set, TableCommand command, Terminal terminal) {
        TableReader reader = command.reader(set.plan());
        return Optional.ofNullable(test)
                .map(file -> set.plan().task().isSequential()
                        ? command.reading.readLike(set.table(), file, reader, terminal)
                        : command.reading.readLabeledLike(set.table(), file, testLabel, reader, terminal));
    }

    Protocol protocol(TrainingSet set, Optional<Table> unseen, Run run) {
        return new Protocol(set.plan(), set.table(), unseen, foldCount(), repeats, run);
    }

    /** Says on which rows a plan is scored, and how. */
    String describe(TrainingSet set) {
        String folded = foldCount() + " folds" + (repeats > 1 ? ", " + repeats + " times" : "")
                + (set.plan().task() == Task.FORECASTING ? " in time order" : "");
        return Messages.count(set.table().size(), "row") + " of " + set.table().source() + ", "
                + (test != null ? "tested on " + test : folded);
    }

    /** Returns the class that the page takes as positive, or "" unless there are two. */
    String positiveIn(TrainingSet set) {
        List<String> classes = set.plan().task() == Task.REGRESSION
                ? List.of()
                : ClassOrder.of(set.table().labels());
        String named = positive;
        if (named != null && classes.size() != 2) {
            throw new UsageException("--positive is for two classes; with more, the page shows each of them");
        }
        if (classes.size() != 2) {
            return "";
        }
        Optional<String> asked = Optional.ofNullable(named).map(label -> PositiveClass.named(label, classes));
        if (!(set.plan().rule().orElse(DecisionRule.MOST_PROBABLE) instanceof DecisionRule.Threshold threshold)) {
            return asked.orElse(PositiveClass.of(classes));
        }
        return asked.orElse(classes.get(threshold.indexIn(classes)));
    }

    private int foldCount() {
        return Objects.requireNonNullElse(folds, USUAL_FOLDS);
    }
}
