package dev.ansatz.core.eval;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.toolkit.math.Block;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Cross-validates some candidates on the training table, and fits the best on all of it.
 *
 * @param candidates at least one; the first of equally good ones wins
 * @param folds makes the inner folds
 * @param criterion scores a candidate
 * @param finish makes the trainer of the final fit from the best candidate
 */
record Tuning(
        List<Trainer<Table, Pipeline>> candidates,
        CrossValidation folds,
        Criterion criterion,
        UnaryOperator<Trainer<Table, Pipeline>> finish)
        implements Trainer<Table, Pipeline> {
    /** Scores a candidate by inner folds: the larger, the better. */
    interface Criterion {
        double of(CrossValidation inner, Trainer<Table, Pipeline> candidate, Table table, Run run);
    }

    Tuning finishedBy(UnaryOperator<Trainer<Table, Pipeline>> other) {
        return new Tuning(candidates, folds, criterion, other);
    }

    @Override
    public Pipeline fit(Table table, Run run) {
        CrossValidation inner = folds.within(WrappedTrainer.screened(this, table));
        int count = candidates.size();
        double[] scores = new double[count];
        for (int i = 0; i < count; i++) {
            scores[i] =
                    criterion.of(inner, candidates.get(i), table, CrossValidation.part(run, "tuning", i, count + 1));
        }
        Pipeline best = finish.apply(
                        candidates.get(Block.of(scores, 0, 1, count).largestIn(0)))
                .fit(table, CrossValidation.part(run, "tuning", count, count + 1));
        return best.withProvenance(best.provenance().withTuningScores(scores));
    }
}
