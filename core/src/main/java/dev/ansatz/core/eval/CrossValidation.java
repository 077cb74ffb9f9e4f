package dev.ansatz.core.eval;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Data;
import dev.ansatz.core.data.LabeledRows;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Split;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.model.Calibration;
import dev.ansatz.core.model.DecisionRule;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Stratified, shuffled k-fold cross-validation. Rows that share a {@link Role#GROUP} or an {@link Role#ID} stay in one
 * fold, and so do copies of a row. Instances are immutable.
 */
public final class CrossValidation {
    private static final CrossValidation DEFAULTS = new CrossValidation(5, 1, 0);

    private final int folds;
    private final int repeats;
    private final long seed;

    private CrossValidation(int folds, int repeats, long seed) {
        this.folds = Require.atLeast("folds", 2, folds);
        this.repeats = Require.atLeast("repeats", 1, repeats);
        this.seed = seed;
    }

    /** Returns five folds, once, with seed 0. */
    public static CrossValidation defaults() {
        return DEFAULTS;
    }

    /** Sets the number of folds. */
    public CrossValidation withFolds(int count) {
        return new CrossValidation(count, repeats, seed);
    }

    /** Sets how often the rows are shuffled and dealt into folds. */
    public CrossValidation withRepeats(int count) {
        return new CrossValidation(folds, count, seed);
    }

    /** Sets the seed of the shuffling. */
    public CrossValidation withSeed(long value) {
        return new CrossValidation(folds, repeats, value);
    }

    /** Returns the row indices of every training and test part, repeat after repeat, for a score of your own. */
    public List<Split<int[]>> splits(List<String> labels) {
        return splits(labels, List.of());
    }

    /** Scores a classifier on rows of numbers, or on proximities. */
    public <D extends LabeledRows<D>> Evaluation evaluate(
            Trainer<D, ? extends VectorClassifier> trainer, D data, Run run) {

        return evaluate(
                data,
                data.labels(),
                RelatedRows.of(data.features(), data.groups(), folds),
                run,
                (parts, test, inner) -> {
                    VectorClassifier model = trainer.fit(parts.train(), inner);
                    return new ScoredFold(
                            Arrays.stream(test).map(row -> row + 1).toArray(),
                            parts.train().labels(),
                            parts.test().labels(),
                            model.outputs(parts.test().features(), inner),
                            model.report(),
                            Task.CLASSIFICATION,
                            Pipeline.of(model).relevances(),
                            List.of());
                });
    }

    /**
     * Scores a pipeline that ends in a classifier or, with {@link NormalClass}, in an outlier detector. All its steps
     * are fitted afresh in each fold.
     */
    public Evaluation evaluate(Trainer<Table, Pipeline> trainer, Table table, Run run) {
        return evaluate(trainer, table, run, (parts, fitted, fold) -> {});
    }

    /** Sees each fold's model before it is dropped. */
    interface Observer {
        void saw(Split<Table> parts, Pipeline fitted, ScoredFold fold);
    }

    Evaluation evaluate(Trainer<Table, Pipeline> trainer, Table table, Run run, Observer observer) {
        // Labels are settled on the whole table: a part of it could spell them differently, or look continuous.
        Table screened = WrappedTrainer.screened(trainer, table);
        List<String> labels = screened.labels();
        Table settled = screened.withLabels(labels);
        return evaluate(settled, labels, RelatedRows.of(screened, folds), run, (parts, test, inner) -> {
            Pipeline fitted = trainer.fit(parts.train(), inner);
            ScoredFold fold = ScoredFold.of(fitted, parts.train().labels(), parts.test(), inner);
            observer.saw(parts, fitted, fold);
            return fold;
        });
    }

    /**
     * Returns a trainer whose classifier also gives probabilities. It is fitted on all rows as usual, and the
     * {@link Calibration} on the scores of these folds. For a {@link #tuning} trainer, the folds use the candidate that
     * was chosen on all rows.
     */
    public Trainer<Table, Pipeline> calibrating(Trainer<Table, Pipeline> trainer) {
        return calibrating(trainer, DecisionRule.MOST_PROBABLE);
    }

    /** Like {@link #calibrating(Trainer)}, with a rule to answer by. */
    public Trainer<Table, Pipeline> calibrating(Trainer<Table, Pipeline> trainer, DecisionRule rule) {
        return trainer instanceof Tuning tuning
                ? tuning.finishedBy(best -> calibrating(best, rule))
                : new WrappedTrainer(trainer, new Calibrating(trainer, this, rule));
    }

    /** Returns these folds, or fewer if a screened table has fewer rows that may be parted. */
    CrossValidation within(Table screened) {
        return withFolds(
                Math.max(2, Math.min(folds, RelatedRows.of(screened, folds).count())));
    }

    /**
     * Returns a trainer that cross-validates the candidates on its training table, and fits the most accurate one (the
     * first of equals) on all of it. Under an outer cross-validation the choice never sees a test fold.
     */
    public Trainer<Table, Pipeline> tuning(List<? extends Trainer<Table, Pipeline>> candidates) {
        return tuning(candidates, Evaluation::accuracy);
    }

    /** Like {@link #tuning(List)}, choosing the candidate with the largest score. */
    public Trainer<Table, Pipeline> tuning(
            List<? extends Trainer<Table, Pipeline>> candidates, ToDoubleFunction<Evaluation> score) {
        return tuned(
                candidates,
                (inner, candidate, table, run) -> score.applyAsDouble(inner.evaluate(candidate, table, run)));
    }

    private Trainer<Table, Pipeline> tuned(
            List<? extends Trainer<Table, Pipeline>> candidates, Tuning.Criterion criterion) {
        Require.atLeast("the number of candidates", 1, candidates.size());
        return new Tuning(List.copyOf(candidates), this, criterion, UnaryOperator.identity());
    }

    /** Scores a pipeline that ends in a regressor. The folds are shuffled, and all steps are fitted afresh in each. */
    public RegressionScore evaluateRegression(Trainer<Table, Pipeline> trainer, Table table, Run run) {
        Table screened = WrappedTrainer.screened(trainer, table);
        RelatedRows related = RelatedRows.of(screened, folds);
        List<Split<int[]>> splits = splits(Collections.nCopies(screened.targets().length, ""), related.groups());
        List<RegressionScore.Fold> scored = new ArrayList<>();
        for (Split<int[]> split : splits) {
            scored.add(RegressionScore.Fold.of(
                    trainer,
                    screened.selectRows(split.train()),
                    screened.selectRows(split.test()),
                    part(run, "cross-validation", scored.size(), splits.size())));
        }
        return new RegressionScore(scored, folds, related.notices());
    }

    /** Like {@link #tuning(List)}, choosing the regressor with the least squared error. */
    public Trainer<Table, Pipeline> tuningRegression(List<? extends Trainer<Table, Pipeline>> candidates) {
        return tuned(
                candidates,
                (inner, candidate, table, run) ->
                        -inner.evaluateRegression(candidate, table, run).mse());
    }

    /** Returns a run that reports its progress as one of several equal shares of the outer task. */
    static Run part(Run run, String task, int index, int parts) {
        return run.withProgress(step ->
                run.report(task, 100L * index + 100 * step.done() / Math.max(1, step.total()), 100L * parts));
    }

    /** Fits on one part of the data and predicts the other. */
    private interface FoldWork<D> {
        ScoredFold run(Split<D> parts, int[] testRows, Run run);
    }

    private <D extends Data<D>> Evaluation evaluate(
            D data, List<String> labels, RelatedRows related, Run run, FoldWork<D> work) {
        List<Split<int[]>> splits = splits(labels, related.groups());
        List<ScoredFold> scored = new ArrayList<>();
        for (Split<int[]> split : splits) {
            Run inner = part(run, "cross-validation", scored.size(), splits.size());
            scored.add(work.run(data.split(split.train(), split.test()), split.test(), inner));
            run.report("cross-validation", 100L * scored.size(), 100L * splits.size());
        }
        return new Evaluation(scored, folds, related.notices());
    }

    /** Like {@link #splits(List)}, keeping the rows of each group together, if there are groups. */
    public List<Split<int[]>> splits(List<String> labels, List<String> groups) {
        int[] classOfRow = ClassOrder.indices(labels, ClassOrder.of(labels));
        List<Split<int[]>> splits = new ArrayList<>();
        for (int repeat = 0; repeat < repeats; repeat++) {
            SplittableRandom random = Seeds.stream(seed, repeat);
            int[] foldOfRow = groups.isEmpty()
                    ? Folds.stratified(classOfRow, folds, random)
                    : Folds.grouped(classOfRow, groups, folds, random);
            IntStream.range(0, folds)
                    .forEach(fold -> splits.add(new Split<>(
                            IntStream.range(0, labels.size())
                                    .filter(row -> foldOfRow[row] != fold)
                                    .toArray(),
                            IntStream.range(0, labels.size())
                                    .filter(row -> foldOfRow[row] == fold)
                                    .toArray())));
        }
        return splits;
    }
}
