/**
 * Linear algebra and statistics for solvers.
 *
 * <p>{@link dev.ansatz.core.toolkit.math.Arithmetic} has all hot loops. It works on a {@link
 * dev.ansatz.core.toolkit.math.Block}, a writable view of an array, and prepares a {@code Factor} or a {@code
 * ChainStep} for repeated products. A solver first moves its data into a {@link dev.ansatz.core.toolkit.math.Frame},
 * centred and of unit size, and then takes squared {@code Distances} as products.
 *
 * <p>The rest is built on those: column statistics ({@code Matrices}, {@code Deviations}, {@code Extremes}, {@code
 * Covariance}, {@code Statistics}), clustering and its scores ({@code KMeans}, {@code Groups}, {@code Assignment}),
 * {@code LeadingDirections} for principal axes, {@code MedianDistance} for kernel widths, {@code LogSum} for sums of
 * tiny probabilities, and {@code Mlp}, a multilayer perceptron.
 */
@NullMarked
package dev.ansatz.core.toolkit.math;

import org.jspecify.annotations.NullMarked;
