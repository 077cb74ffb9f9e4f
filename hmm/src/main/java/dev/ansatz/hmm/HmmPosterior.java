package dev.ansatz.hmm;

import dev.ansatz.core.learn.SequenceModel;
import java.util.List;

/**
 * The posterior distribution that {@link SparseSpectrum} has sampled. A process is slow if its eigenvalue is above 0.5.
 * Time scales are in steps of the data, whatever the lag; an eigenvalue of 0 or less has the time scale 0.
 *
 * <p>As a model of sequences it takes data at its original rate. Its likelihood is the mean over the samples, of all
 * subsequences at the lag; its states are those of the representative.
 */
public interface HmmPosterior extends SequenceModel {
    /**
     * The posterior median of a quantity, with its central 95 % credible interval.
     *
     * @param low the 2.5 % quantile
     * @param median the median
     * @param high the 97.5 % quantile
     */
    record Interval(double low, double median, double high) {}

    /** Returns the likeliest number of slow processes. */
    int slowProcesses();

    /** Returns the probability of 0, 1, 2 and more slow processes. */
    double[] slowProcessProbabilities();

    /** Returns the eigenvalues after the first, largest first. One that a sweep does not have counts as 0 there. */
    List<Interval> eigenvalues();

    /** Returns their time scales, slowest first. */
    List<Interval> timescales();

    /** Returns the steps of the data that one step of a sample stands for. */
    int lag();

    /** Returns some evenly spaced samples, each with just the states that it uses. Their states do not correspond. */
    List<Hmm> samples();

    /** Returns the likeliest of the samples with the likeliest number of slow processes and the fewest states. */
    Hmm representative();
}
