package dev.ansatz.cli;

import dev.ansatz.cli.internal.flags.MethodFlags;
import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.TableReader;
import dev.ansatz.core.eval.CrossValidation;
import dev.ansatz.core.eval.NormalClass;
import dev.ansatz.core.eval.SequenceValidation;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.OutlierDetector;
import dev.ansatz.core.learn.Regressor;
import dev.ansatz.core.learn.SequenceModel;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.plan.ConfiguredMethod;
import dev.ansatz.core.toolkit.plan.LabelKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** What {@code fit} and {@code evaluate} share: a method with its flags, and a table to learn from. */
abstract class LearningCommand extends Command {

    @CommandLine.Parameters(
            index = "0",
            paramLabel = "METHOD",
            description = "A method from 'ansatz list'. With --help, its own flags are shown too.")
    String methodName = "";

    @CommandLine.Parameters(
            index = "1",
            paramLabel = "DATA",
            description = "A file, - for standard input, or a data set from 'ansatz list'.")
    String data = "";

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
            names = "--scale",
            paramLabel = "standard|robust|none",
            order = 30,
            description = "Standardise each feature, or not (default: what suits the method). Use none for spectra.")
    @Nullable
    String scale;

    @CommandLine.Option(
            names = "--missing",
            paramLabel = "median|drop|refuse",
            order = 31,
            description = "Fill gaps, drop their rows, or refuse them (default: median).")
    String missing = "median";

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

    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            order = 34,
            description = "Seed of every random choice (default: 0).")
    long seed;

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
            names = "--normal",
            paramLabel = "CLASS",
            order = 29,
            description = "For an outlier detector: train on this class alone. All others count as outliers.")
    @Nullable
    String normal;

    @CommandLine.Option(
            names = "--task",
            paramLabel = "regression|classification",
            order = 29,
            description = "For forest and mlp: whether the label holds quantities or classes (default: from the data).")
    @Nullable
    String task;

    private final MethodFlags methodFlags = new MethodFlags();

    @Override
    final void addFlags(CommandSpec spec, List<String> arguments) {
        methodFlags.addTo(spec, arguments);
    }

    /** Returns the trainer that the flags describe. It checks them all, so call it before reading any data. */
    final Trainer<Table, Pipeline> trainer() {
        if (normal != null && !detectsOutliers()) {
            throw new UsageException("--normal is for outlier detectors, and " + methodName + " is none");
        }
        if (normal == null && detectsOutliers() && !tuned.isEmpty()) {
            throw new UsageException(
                    "--tune needs rows that are known to be outliers; name the normal class with --normal");
        }
        if (takesSequences()) {
            return withFlags(PipelineTrainer.of(Input.SEQUENCES, sequenceTrainer()));
        }
        List<Trainer<Table, Pipeline>> candidates = candidates().stream()
                .map(candidate -> normal == null ? candidate : NormalClass.onInliers(candidate))
                .toList();
        if (predictsNumbers()) {
            return candidates.size() == 1
                    ? candidates.get(0)
                    : CrossValidation.defaults().withSeed(seed).tuningRegression(candidates);
        }
        String name = Objects.requireNonNullElse(tuningScore, normal == null ? "accuracy" : "auc");
        TuningScore score = UsageException.blaming("--tune-for", () -> EnumNames.parse(TuningScore.class, name));
        return candidates.size() == 1
                ? candidates.get(0)
                : CrossValidation.defaults().withSeed(seed).tuning(candidates, score::of);
    }

    final boolean takesSequences() {
        return recipe().method().input().isSequential();
    }

    final Trainer<Sequences, SequenceModel> sequenceTrainer() {
        return SequenceValidation.defaults()
                .withSeed(seed)
                .tuning(recipes().stream().map(ConfiguredMethod::ofSequences).toList());
    }

    final boolean predictsNumbers() {
        return recipe().makes(Regressor.class);
    }

    final boolean detectsOutliers() {
        return recipe().makes(OutlierDetector.class);
    }

    /** Returns the table with its labels turned into inlier and outlier, if a normal class is named. */
    final Table withVerdicts(Table table) {
        return normal == null ? table : NormalClass.relabel(table, normal);
    }

    /** Reads the table and leaves out what cannot be learned from. Its label may change the method to a twin. */
    final Table trainingTable(Terminal terminal) {
        Table table = reading.read(
                data, reader().withTextColumns(Stream.ofNullable(group).toList()), terminal);
        if (group != null) {
            if (table.column(group).role() == Role.LABEL) {
                throw new UsageException(
                        "--group: " + Messages.quote(group) + " is the label; name the column that replicates share");
            }
            table = table.withRole(group, Role.GROUP);
            // This refuses a row without a group, which folds would take for a group of its own.
            table.groups();
        }
        boolean needsLabel = normal != null
                || Stream.concat(Stream.of(recipe()), extractor().stream())
                        .anyMatch(recipe -> recipe.method().input().needsLabel());
        List<Column> candidates = table.columns(Role.FEATURE);
        if (needsLabel && table.columns(Role.LABEL).isEmpty() && !candidates.isEmpty()) {
            String last = candidates.get(candidates.size() - 1).name();
            terminal.notice("the label is the last column, " + Messages.quote(last) + " (--label names another)");
            table = table.withLabel(last);
        }
        refuseUnless(
                recipe().method().forClasses().isPresent(),
                "methods that predict either a class or a number",
                "--task");
        for (Column label : table.columns(Role.LABEL)) {
            suitMethodTo(table, label, terminal);
        }
        Table screened = candidates().get(0).screen(table);
        terminal.notices(screened.notices());
        return withVerdicts(screened);
    }

    /** Returns the value that a fit chose for each tuned option. */
    final Map<String, String> choices(FitReport report) {
        Map<String, String> choices = new LinkedHashMap<>(report.options());
        choices.keySet()
                .retainAll(tuned.stream()
                        .map(grid -> grid.substring(0, grid.indexOf('=')))
                        .toList());
        return choices;
    }

    static String describe(Map<String, String> options) {
        return options.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue())
                .collect(Collectors.joining(" "));
    }

    /** A method that can predict either takes the form that the label calls for. */
    private void suitMethodTo(Table table, Column label, Terminal terminal) {
        recipe().method().forClasses().ifPresent(classifier -> {
            String name = Messages.quote(label.name());
            LabelKind kind = statedTask()
                    .or(() -> LabelKind.of(table, label))
                    .orElseThrow(() -> new DataException("the few whole numbers in " + name
                            + " may be classes or quantities; for classes use " + classifier + ", and for quantities "
                            + methodName + " with --task regression"));
            if (kind == LabelKind.CLASSIFICATION) {
                if (task == null && !label.isText()) {
                    terminal.notice(
                            "the numbers in " + name + " are taken as classes (--task regression says otherwise)");
                }
                methodName = classifier;
            } else if (task == null && Arrays.stream(label.numbers()).noneMatch(value -> Math.abs(value % 1) > 0)) {
                terminal.notice(name + " is predicted as a number; if its values are classes, use " + classifier);
            }
        });
        refuseUnless(!predictsNumbers(), "classes; numbers are tuned for the squared error", "--tune-for");
    }

    private Optional<LabelKind> statedTask() {
        return Optional.ofNullable(task)
                .map(text -> UsageException.blaming("--task", () -> EnumNames.parse(LabelKind.class, text)));
    }

    private List<PipelineTrainer> candidates() {
        return recipes().stream().map(recipe -> withFlags(recipe.asLastStep())).toList();
    }

    /** Returns the method with each combination of the tuned values. */
    private List<ConfiguredMethod<?, ?, ?>> recipes() {
        List<ConfiguredMethod<?, ?, ?>> recipes = List.of(recipe());
        for (String grid : tuned) {
            String[] parts = ConfiguredMethod.assignment("--tune", grid, "OPTION=V1,V2");
            recipes = recipes.stream()
                    .<ConfiguredMethod<?, ?, ?>>flatMap(recipe ->
                            Arrays.stream(parts[1].split(",", -1)).map(value -> recipe.with("--tune", parts[0], value)))
                    .toList();
        }
        return recipes;
    }

    private PipelineTrainer withFlags(PipelineTrainer bare) {
        PipelineTrainer plain =
                bare.withMissing(UsageException.blaming("--missing", () -> EnumNames.parse(Missing.class, missing)));
        PipelineTrainer pipeline =
                extractor().map(extractor -> extractor.inFrontOf(plain)).orElse(plain);
        String chosen = scale;
        return chosen == null
                ? pipeline
                : pipeline.withScaling(UsageException.blaming("--scale", () -> EnumNames.parse(Scaling.class, chosen)));
    }

    final ConfiguredMethod<?, ?, ?> recipe() {
        ConfiguredMethod<?, ?, ?> recipe = ConfiguredMethod.of(methodName).withSeed(seed);
        for (Map.Entry<String, String> flag : methodFlags.given()) {
            recipe = recipe.with("--" + flag.getKey(), flag.getKey(), flag.getValue());
        }
        return recipe;
    }

    private Optional<ConfiguredMethod<?, ?, ?>> extractor() {
        return Optional.ofNullable(features).map(text -> ConfiguredMethod.parse("--features", text, seed));
    }

    /** Returns the reader of the training and test files. */
    final TableReader reader() {
        return reading.reader()
                .withUnequalRows(
                        extractor().orElseGet(this::recipe).method().input().isSeries());
    }
}
