package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.learn.FitReport;
import dev.ansatz.hmm.internal.HmmParameters;

/**
 * The result of one run of expectation-maximisation (EM) from an initial model.
 *
 * @param model the last model
 * @param counts its expected counts, with its log-likelihood
 * @param history the log-likelihood after each iteration
 * @param stop why it ended
 * @param fall the largest fall of the log-likelihood beyond rounding, or 0
 * @param collapsed the states whose variance is at its floor
 */
record EmRun(
        HmmParameters model,
        ExpectedCounts counts,
        double[] history,
        FitReport.Stop stop,
        double fall,
        int[] collapsed) {}
