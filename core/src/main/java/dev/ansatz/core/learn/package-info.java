/**
 * What trainers and models have in common.
 *
 * <p>A {@link dev.ansatz.core.learn.Trainer} makes a {@link dev.ansatz.core.learn.Model}, which has a {@code
 * FitReport}. There is an interface of model for each {@link dev.ansatz.core.learn.Task}: {@code Classifier}, {@code
 * Regressor}, {@code OutlierDetector} and {@code Transformer} take one item of any type. Their {@code Vector...} forms
 * take rows of numbers, many at once, and can end a pipeline. So can {@code SequenceModel} and {@code
 * ForecastingModel}.
 */
@NullMarked
package dev.ansatz.core.learn;

import org.jspecify.annotations.NullMarked;
