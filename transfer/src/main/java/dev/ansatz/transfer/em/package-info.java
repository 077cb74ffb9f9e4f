/**
 * The two steps of the paper's expectation-maximisation (EM). This package is for the aligner and for the benchmarks,
 * which time the steps alone. It may change with any version.
 *
 * <p>{@link dev.ansatz.transfer.em.ExpectationStep} sums the {@link dev.ansatz.transfer.em.SufficientStatistics}, from
 * which {@link dev.ansatz.transfer.em.MaximizationStep} solves for the next map.
 */
@NullMarked
package dev.ansatz.transfer.em;

import org.jspecify.annotations.NullMarked;
