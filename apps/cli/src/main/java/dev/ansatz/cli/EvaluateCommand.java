package dev.ansatz.cli;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.eval.CrossValidation;
import dev.ansatz.core.eval.Evaluation;
import dev.ansatz.core.eval.ForecastScore;
import dev.ansatz.core.eval.Likelihood;
import dev.ansatz.core.eval.RegressionScore;
import dev.ansatz.core.eval.SequenceValidation;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.ForecastingModel;
import dev.ansatz.core.learn.SequenceModel;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz evaluate}. */
@CommandLine.Command(description = "Score a method on rows that it was not trained on.")
final class EvaluateCommand extends LearningCommand {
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
    void execute(Terminal terminal) {
        requireFlagsThatGoTogether();
        int foldCount = Objects.requireNonNullElse(folds, USUAL_FOLDS);
        CrossValidation folded = UsageException.blaming(
                "--folds", () -> CrossValidation.defaults().withFolds(foldCount).withSeed(seed));
        CrossValidation repeated = UsageException.blaming("--repeats", () -> folded.withRepeats(repeats));
        Trainer<Table, Pipeline> trainer = trainer();
        Run run = runFor(terminal);
        if (output != null) {
            outputs.claim(output);
        }

        if (takesSequences()) {
            scoreSequences(trainer, foldCount, run, terminal);
            return;
        }
        Table table = trainingTable(terminal);
        if (predictsNumbers()) {
            scoreNumbers(repeated, table, heading(table, foldCount), terminal);
            return;
        }
        Evaluation evaluation = test == null
                ? repeated.evaluate(trainer(), table, run)
                : Evaluation.onTest(
                        trainer(),
                        table,
                        withVerdicts(spelledLike(table, testTable(test, table, terminal), terminal)),
                        run);
        terminal.notices(evaluation.notices());
        if (output != null) {
            Tables.write(evaluation.predictions(), output);
        }

        EvaluationOutput scores =
                new EvaluationOutput(methodName, evaluation, detectsOutliers(), choicesOf(evaluation.reports()));
        if (json) {
            terminal.printJson(scores.json());
        } else {
            terminal.print(scores.text(heading(table, foldCount)));
        }
    }

    private void requireFlagsThatGoTogether() {
        if (test != null && (folds != null || repeats != 1)) {
            throw new UsageException(
                    "--test scores one model on one file, so it goes with neither --folds nor --repeats");
        }
        if (test == null && testLabel != null) {
            throw new UsageException("--test-label goes with --test");
        }
        if (normal == null && detectsOutliers()) {
            throw new UsageException(methodName + " learns what is normal; name that class with --normal");
        }
    }

    private void scoreNumbers(CrossValidation folded, Table table, String heading, Terminal terminal) {
        Run run = runFor(terminal);
        RegressionScore score = test == null
                ? folded.evaluateRegression(trainer(), table, run)
                : RegressionScore.onTest(trainer(), table, testTable(test, table, terminal), run);
        terminal.notices(score.notices());
        if (output != null) {
            Tables.write(score.predictions(), output);
        }
        RegressionOutput shown = new RegressionOutput(methodName, score, choicesOf(score.reports()));
        if (json) {
            terminal.printJson(shown.json());
        } else {
            terminal.print(shown.text(heading));
        }
    }

    private void scoreSequences(Trainer<Table, Pipeline> trainer, int foldCount, Run run, Terminal terminal) {
        if (output != null || repeats != 1 || testLabel != null) {
            throw new UsageException(
                    "a model of sequences is scored by its likelihood, without -o, --repeats or --test-label");
        }
        Table table = trainingTable(terminal);
        if (recipe().makes(ForecastingModel.class)) {
            scoreForecasts(trainer, table, foldCount, run, terminal);
            return;
        }
        Likelihood likelihood;
        if (test == null) {
            likelihood = SequenceValidation.defaults()
                    .withFolds(foldCount)
                    .withSeed(seed)
                    .evaluate(sequenceTrainer(), table.sequences(), run);
        } else {
            Table unseen = reading.readLike(table, test, reader(), terminal);
            Pipeline pipeline = trainer.fit(table, run);
            likelihood = Likelihood.onTest(pipeline.model(SequenceModel.class), pipeline.sequences(unseen), run);
        }
        LikelihoodOutput score = new LikelihoodOutput(methodName, likelihood, choicesOf(likelihood.reports()));
        terminal.notices(score.notices());
        if (json) {
            terminal.printJson(score.json());
        } else {
            terminal.print(score.text(heading(table, foldCount)));
        }
    }

    private void scoreForecasts(
            Trainer<Table, Pipeline> trainer, Table table, int foldCount, Run run, Terminal terminal) {
        ForecastScore score;
        if (test == null) {
            Trainer<Sequences, SequenceModel> forecaster = sequenceTrainer();
            score = SequenceValidation.defaults()
                    .withFolds(foldCount)
                    .evaluateForecasts(
                            (past, inner) -> (ForecastingModel) forecaster.fit(past, inner), table.sequences(), run);
        } else {
            Table unseen = reading.readLike(table, test, reader(), terminal);
            Pipeline pipeline = trainer.fit(table, run);
            score = ForecastScore.onTest(
                    pipeline.model(ForecastingModel.class), table.sequences(), pipeline.sequences(unseen), run);
        }
        LikelihoodOutput likelihood = new LikelihoodOutput(
                methodName, score.likelihood(), choicesOf(score.likelihood().reports()));
        terminal.notices(likelihood.notices());
        ForecastOutput shown = new ForecastOutput(score, likelihood);
        if (json) {
            terminal.printJson(shown.json());
        } else {
            terminal.print(shown.text(heading(table, foldCount) + (test == null ? " in time order" : "")));
        }
    }

    private List<Map<String, String>> choicesOf(List<FitReport> reports) {
        return tuned.isEmpty() ? List.of() : reports.stream().map(this::choices).toList();
    }

    private String heading(Table table, int foldCount) {
        String folded = foldCount + " folds" + (repeats > 1 ? ", " + repeats + " times" : "");
        return methodName + " on " + Messages.count(table.size(), "row") + " of " + table.source() + ", "
                + (test != null ? "tested on " + test : folded);
    }

    /** Excel, R and pandas spell true in three ways. */
    private static Table spelledLike(Table train, Table test, Terminal terminal) {
        List<String> classes = ClassOrder.of(train.labels());
        ToIntFunction<String> find = Names.matcher(classes);
        List<String> given = test.labels();
        List<String> labels = given.stream()
                .map(label -> find.applyAsInt(label) < 0 ? label : classes.get(find.applyAsInt(label)))
                .toList();
        if (labels.equals(given)) {
            return test;
        }
        terminal.notice(test.source()
                + ": labels that differ from a training class only in case or spacing count as that class");
        return test.withLabels(labels);
    }

    /** The test file needs its features and its label; the flags about other columns are for the training file. */
    private Table testTable(String file, Table train, Terminal terminal) {
        Table table = reading.readLike(train, file, reader(), terminal);
        if (testLabel != null) {
            table = LabelFile.join(table, testLabel);
        } else if (table.columns(Role.LABEL).isEmpty()) {
            String label = train.columns(Role.LABEL).stream()
                    .map(Column::name)
                    .findFirst()
                    .orElse("");
            boolean byPosition = !(table.hasHeader() && train.hasHeader())
                    && table.columns().size() == train.columns().size();
            if (!byPosition && Names.find(label, table.names()) < 0) {
                throw new DataException(table.source() + " has no column " + Messages.quote(label)
                        + " to score against; add it, or give the labels with --test-label");
            }
            table = table.withLabel(byPosition ? table.names().get(train.names().indexOf(label)) : label);
        }
        Column label = table.columns(Role.LABEL).get(0);
        int[] labelled = IntStream.range(0, table.size())
                .filter(row -> !label.isMissing(row))
                .toArray();
        if (labelled.length == table.size() || labelled.length == 0) {
            return table;
        }
        terminal.notice(table.source() + ": " + Messages.count(table.size() - labelled.length, "row")
                + " without a label cannot be scored");
        return table.selectRows(labelled);
    }
}
