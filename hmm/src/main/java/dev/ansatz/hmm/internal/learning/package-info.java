/**
 * The Baum-Welch algorithm.
 *
 * <p>Start with {@code BaumWelchTraining}. It takes each of the {@code InitialModels} through an {@code EmRun}. An
 * iteration sends an {@code ExpectationTask} to every partition, and adds the results up as {@code ExpectedCounts},
 * which then run the M-step: the emissions by an {@code EmissionEstimator} for their family, and reversible transitions
 * by {@code ReversibleEstimator}. Only the task, the alphabet, the parameters and {@code SequenceTotals} are serialised
 * for Spark. {@code StateSearch} repeats the fit to choose the number of states.
 */
@NullMarked
package dev.ansatz.hmm.internal.learning;

import org.jspecify.annotations.NullMarked;
