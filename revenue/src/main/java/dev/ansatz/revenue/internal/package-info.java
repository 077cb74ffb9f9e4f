/**
 * The fitted revenue model and its forecasts.
 *
 * <p>Start with {@code ModelsByAge}. For each age it fits an {@code AgeModel} to the {@code TrainingUsers}: a predictor
 * from the package {@code predictor}, and the {@code ErrorDistribution} of its out-of-fold predictions. {@code
 * HeavyPayers} adds the rules. To predict, it makes a {@code UserForecast}, which calls {@code GroupSums} for totals,
 * {@code Verdicts} to compare them with costs, and {@code DriftDetector} for warnings.
 *
 * <p>{@code RevenueKind} provides the model to {@code ansatz show}, with {@code RevenueFigures}. {@code ProfileMap}
 * draws users by {@code Tsne}, and {@code SimulatedPlayer} is one user of the simulated game. The other classes are
 * helpers that the subpackages share.
 */
@NullMarked
package dev.ansatz.revenue.internal;

import org.jspecify.annotations.NullMarked;
