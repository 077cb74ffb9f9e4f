/**
 * The fitted revenue model and its forecasts.
 *
 * <p>Start with {@code ModelsByAge}. For each age it fits an {@code AgeModel} to the {@code TrainingSet}: a predictor
 * from the package {@code predictor}, and the {@code ErrorDistribution} of its out-of-fold predictions. The package
 * {@code outlook} learns how to carry those to the present, and {@code HeavyPayers} adds the rules. To predict, it
 * makes {@code UserScores}, which the levels of the whole log turn into a {@code UserForecast}. That calls the package
 * {@code campaign} for totals, and {@code DriftDetector} for warnings.
 *
 * <p>{@code TrainingUsers} checks that a log can be learned from, and {@code CohortCurve} is the baseline of
 * back-tests. {@code RevenueKind} provides the model to {@code ansatz show}, with {@code RevenueFigures}. {@code
 * ProfileMap} draws users by {@code Tsne}, and {@code SimulatedPlayer} is one user of the simulated game. The other
 * classes are helpers that the subpackages share.
 */
@NullMarked
package dev.ansatz.revenue.internal;

import org.jspecify.annotations.NullMarked;
