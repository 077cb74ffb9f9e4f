package dev.ansatz.cli.learn;

import dev.ansatz.cli.flags.PreparationFlags;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.plan.FitPlan;
import dev.ansatz.core.toolkit.plan.LabelKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz compare}: scores several methods on the folds of {@code evaluate}, and tests their differences. */
@CommandLine.Command(description = "Score several methods on the same folds, with paired differences.")
public final class CompareCommand extends TableCommand {
    @CommandLine.Parameters(
            index = "0",
            paramLabel = "METHODS",
            description = "Methods from 'ansatz list', each with any options after colons: gmlvq:rank=2,lda,forest.")
    String methods = "";

    @CommandLine.Mixin
    PreparationFlags preparation = new PreparationFlags();

    @CommandLine.Mixin
    ProtocolFlags scoring = new ProtocolFlags();

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 3,
            description = "Save each method's out-of-fold prediction of each row as CSV.")
    @Nullable
    Path output;

    @Override
    public void execute(Terminal terminal) {
        Map<String, FitPlan> plans = plans();
        Run run = runFor(terminal);
        Stream.of(output, scoring.report).filter(Objects::nonNull).forEach(outputs::claim);

        Table table = read(plans.values().iterator().next(), terminal);
        Optional<LabelKind> kind = statedKind().or(() -> impliedKind(plans.values()));
        Map<String, TrainingSet> sets = new LinkedHashMap<>();
        plans.forEach((name, plan) -> sets.put(name, prepared(plan, table, kind, terminal::notice)));
        requireOneTask(sets);
        TrainingSet first = sets.values().iterator().next();
        String positive = scoring.report == null ? "" : scoring.positiveIn(first);
        Optional<Table> unseen = scoring.readTest(first, this, terminal);

        List<ScoredMethod> scored = new ArrayList<>();
        sets.forEach((name, set) -> scored.add(scored(name, set, scoring.protocol(set, unseen, run), terminal)));
        Comparison comparison = Comparison.of(scored);
        if (output != null) {
            Tables.write(comparison.predictions(), output);
        }
        if (json) {
            terminal.printJson(comparison.json());
        } else {
            terminal.print(comparison.text(scoring.describe(first)));
        }
        if (scoring.report != null) {
            StudyFile.write(scored, positive, scoring.report, terminal);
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

    /** Returns the plans. Each is tuned for those options of {@code --tune} that it has, and is not given. */
    private Map<String, FitPlan> plans() {
        Map<String, FitPlan> plans = MethodList.plans(methods, preparation);
        Set<String> unused = new LinkedHashSet<>(tuned);
        plans.replaceAll((name, plan) -> {
            List<String> own = tuned.stream()
                    .filter(axis -> plan.method().optionNames().stream()
                            .anyMatch(option -> axis.startsWith(option + "=") && !name.contains(":" + option + "=")))
                    .toList();
            own.forEach(unused::remove);
            if (plan.task().isSequential() || plan.task() == Task.TRANSFORMATION) {
                throw new UsageException(
                        "compare takes classifiers, outlier detectors or regressors, and " + plan.name() + " is none"
                                + (plan.task().isSequential() ? "" : "; put it in front of them with --features"));
            }
            scoring.check(plan);
            return completed(plan, own);
        });
        if (!unused.isEmpty()) {
            throw new UsageException("--tune " + Messages.list(unused)
                    + ": give OPTION=V1,V2 for an option that one of these methods has,"
                    + " and that is not set after its name");
        }
        return plans;
    }

    /** A method that predicts either classes or numbers follows the methods that predict only one of those. */
    private static Optional<LabelKind> impliedKind(Collection<FitPlan> plans) {
        return plans.stream()
                .filter(plan -> plan.method().method().forClasses().isEmpty())
                .map(plan -> plan.task() == Task.REGRESSION ? LabelKind.REGRESSION : LabelKind.CLASSIFICATION)
                .findFirst();
    }

    private static void requireOneTask(Map<String, TrainingSet> sets) {
        if (sets.values().stream().map(set -> set.plan().task()).distinct().count() > 1) {
            throw new UsageException("these methods answer different questions: "
                    + sets.entrySet().stream()
                            .map(set -> set.getKey() + " is for "
                                    + EnumNames.of(set.getValue().plan().task()))
                            .collect(Collectors.joining(", ")));
        }
    }

    private static ScoredMethod scored(String name, TrainingSet set, Protocol protocol, Terminal terminal) {
        try {
            return ScoredMethod.of(name, set, protocol, terminal::notice);
        } catch (DataException failure) {
            throw new DataException(name + ": " + failure.getMessage(), failure);
        }
    }
}
