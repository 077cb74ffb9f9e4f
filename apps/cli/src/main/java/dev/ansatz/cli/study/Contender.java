package dev.ansatz.cli.study;

import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.Evaluation;
import dev.ansatz.core.eval.Score;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.RelevanceSpread;
import dev.ansatz.core.toolkit.plan.FitPlan;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One method of a {@link Study}.
 *
 * @param name what the user calls it
 * @param plan how it is fitted
 * @param options all its options, as they were resolved
 * @param scores its scores on the held-out rows
 * @param predictions its prediction of each of those
 * @param tuningScores for each fold, the score of each candidate of its tuning
 * @param evaluation its results, unless it is a regressor
 * @param calibrated a classifier's results with calibration, which may be the same
 * @param whole the model that is fitted on all training rows
 */
public record Contender(
        String name,
        FitPlan plan,
        Map<String, String> options,
        List<Score> scores,
        Table predictions,
        List<List<Double>> tuningScores,
        Optional<Evaluation> evaluation,
        Optional<Evaluation> calibrated,
        Pipeline whole) {
    /** Returns how its relevances vary over the study's folds, or else over those of the training rows. */
    Optional<RelevanceSpread> relevances() {
        return evaluation
                .flatMap(Evaluation::relevances)
                .or(() -> whole.provenance().relevances());
    }
}
