package dev.ansatz.cli.learn;

import dev.ansatz.cli.flags.ReadingFlags;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.TableReader;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.plan.FitPlan;
import dev.ansatz.core.toolkit.plan.LabelKind;
import dev.ansatz.core.toolkit.plan.TuningScore;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/**
 * What {@code fit}, {@code evaluate} and {@code compare} share: a table to learn from, and the flags around a method.
 */
abstract class TableCommand extends Command {

    @CommandLine.Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "DATA",
            description = "Files or folders, - for standard input, or a data set from 'ansatz list'.")
    List<String> data = new ArrayList<>();

    @CommandLine.Mixin
    ReadingFlags reading = new ReadingFlags();

    @CommandLine.Option(
            names = {"--group", "--sequence"},
            paramLabel = "COLUMN",
            order = 29,
            description = "A column whose equal values, such as replicates, stay in one fold. For a model of"
                    + " sequences it separates them.")
    @Nullable
    String group;

    @CommandLine.Option(
            names = "--features",
            paramLabel = "METHOD",
            order = 32,
            description = "A transformer in front, with any options after colons: pca:components=10.")
    @Nullable
    String features;

    @CommandLine.Option(
            names = "--tune",
            paramLabel = "OPTION=V1,V2",
            order = 33,
            description = "Choose among these values by inner cross-validation. Repeat it for a grid.")
    List<String> tuned = new ArrayList<>();

    @CommandLine.Option(names = "--json", order = 35, description = "Print one JSON object.")
    boolean json;

    @CommandLine.Option(
            names = "--tune-for",
            paramLabel = "SCORE",
            order = 33,
            description = "What --tune maximises: accuracy, balanced-accuracy or auc (default: accuracy; with"
                    + " --normal, auc).")
    @Nullable
    String tuningScore;

    @CommandLine.Option(
            names = "--task",
            paramLabel = "regression|classification",
            order = 29,
            description = "For forest and mlp: whether the label holds quantities or classes (default: from the data).")
    @Nullable
    String task;

    @CommandLine.Mixin
    DecisionFlags decision = new DecisionFlags();

    /** Returns a method's plan with these flags. It checks their values, so call it before reading any data. */
    final FitPlan completed(FitPlan bare, List<String> grid) {
        FitPlan plan = UsageException.applying(bare.withTuning(grid), "--features", features, FitPlan::withFeatures);
        plan = UsageException.applying(
                plan,
                "--tune-for",
                tuningScore,
                (old, text) -> old.withTuningScore(EnumNames.parse(TuningScore.class, text)));
        plan = decision.rule(positiveClass()).map(plan::withCalibration).orElse(plan);
        if (plan.method().method().forClasses().isEmpty()) {
            requireClassifierIfCalibrated(plan);
        }
        plan.trainer();
        return plan;
    }

    /** Returns what {@code --task} says that the label holds. */
    final Optional<LabelKind> statedKind() {
        return Optional.ofNullable(task)
                .map(text -> UsageException.blaming("--task", () -> EnumNames.parse(LabelKind.class, text)));
    }

    /** Reads the table, and gives its columns their roles. */
    final Table read(FitPlan plan, Terminal terminal) {
        Table table = reading.read(
                data, reader(plan).withTextColumns(Stream.ofNullable(group).toList()), terminal);
        return group == null ? table : withGroup(table, group);
    }

    /** Screens the table for a plan, and switches a regressor to its classifier if the label holds classes. */
    final TrainingSet prepared(FitPlan plan, Table table, Optional<LabelKind> kind, Consumer<String> notices) {
        TrainingSet set = TrainingSet.of(plan, table, kind, notices);
        refuseUnless(
                set.plan().task() != Task.REGRESSION, "classes; numbers are tuned for the squared error", "--tune-for");
        requireClassifierIfCalibrated(set.plan());
        set.plan()
                .rule()
                .flatMap(rule ->
                        DecisionFlags.describe(rule, ClassOrder.of(set.table().labels())))
                .ifPresent(notices);
        return set;
    }

    /** Returns the reader of the training and test files. */
    final TableReader reader(FitPlan plan) {
        return reading.reader().withUnequalRows(plan.takesSeries()).withUnusedOptionsRefused(!readsTestFile());
    }

    /** Returns the class that the user has named as positive, or "". */
    String positiveClass() {
        return "";
    }

    /** Tells whether the flags for reading also apply to a second file, which may have another format. */
    boolean readsTestFile() {
        return false;
    }

    private static Table withGroup(Table table, String name) {
        Names.requireUnambiguous(name, table.names());
        if (table.column(name).role() == Role.LABEL) {
            throw new UsageException(
                    "--group: " + Messages.quote(name) + " is the label; name the column that replicates share");
        }
        Table grouped = table.withRole(name, Role.GROUP);
        // This refuses a row without a group, which folds would take for a group of its own.
        grouped.groups();
        return grouped;
    }

    private static void requireClassifierIfCalibrated(FitPlan plan) {
        if (plan.rule().isPresent() && plan.task() != Task.CLASSIFICATION) {
            throw new UsageException(
                    "--calibrate, --threshold and --reject are for classifiers, and " + plan.name() + " is none"
                            + (plan.task() == Task.OUTLIER_DETECTION
                                    ? "; 'ansatz predict --threshold' moves its threshold"
                                    : ""));
        }
    }
}
