/**
 * Scores on held-out data, and tuning by them.
 *
 * <p>{@link dev.ansatz.core.eval.CrossValidation} deals rows into {@code Folds}, keeping {@code RelatedRows} together.
 * For a classifier each {@code ScoredFold} goes into an {@code Evaluation}, with its {@code ConfusionMatrix} and {@code
 * Roc}; {@code NormalClass} lets an outlier detector be scored in the same way. A regressor gets a {@code
 * RegressionScore}.
 *
 * <p>{@link dev.ansatz.core.eval.SequenceValidation} gives a {@code Likelihood}, or a {@code ForecastScore} beside the
 * forecast of the {@code NaiveSeason}.
 */
@NullMarked
package dev.ansatz.core.eval;

import org.jspecify.annotations.NullMarked;
