/**
 * The implementation of the model, its providers, and what both solvers share.
 *
 * <ul>
 *   <li>Start with {@code HmmModel}: it holds {@code HmmParameters} and an {@code Alphabet}, and calls {@code
 *       inference}.
 *   <li>Before a fit, {@code EmissionChoice} picks the emissions with the help of {@code ValueCounts}, {@code
 *       FeatureStatistics} measures the features, and {@code SequenceNotices} warns of suspect data. After it comes
 *       {@code Smoothing}.
 *   <li>The providers {@code HmmMethod} and {@code SparseHmmMethod} store models through {@code HmmFormats} and {@code
 *       EmissionsFormat}, and show them through {@code HmmDescription} and {@code HmmFigures}.
 *   <li>{@code Subsequences} splits the data at a lag. {@code PassageTimes} and {@code MetastableSets} compute
 *       kinetics, and {@code KineticsTables} shows them. {@code MissingPatterns} serves incomplete steps.
 *   <li>{@code StochasticRows}, {@code CommunicatingClasses}, {@code Eigenvalues}, {@code RandomVariates}, {@code
 *       SequenceShards} and {@code EmissionOperations} are helpers for all of these.
 * </ul>
 */
@NullMarked
package dev.ansatz.hmm.internal;

import org.jspecify.annotations.NullMarked;
