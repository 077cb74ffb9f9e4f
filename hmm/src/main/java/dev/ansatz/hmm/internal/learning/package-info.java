/**
 * The Baum-Welch algorithm.
 *
 * <p>Start with {@code BaumWelchTraining}. It gives each of the {@code InitialModels} to an {@code EmSolver}, and
 * {@code Restarts} picks the best {@code EmRun}. An iteration sends an {@code ExpectationTask} to every partition,
 * which works on lanes with {@code LaneExpectation} where it can. The results add up to {@code ExpectedCounts}, which
 * then run the M-step: the emissions by an {@code EmissionEstimator} for their family, and reversible transitions by
 * {@code ReversibleEstimator}. Only the task, the alphabet, the parameters and {@code SequenceTotals} are serialised
 * for Spark. {@code StateSearch} repeats the fit to choose the number of states.
 */
@NullMarked
package dev.ansatz.hmm.internal.learning;

import org.jspecify.annotations.NullMarked;
