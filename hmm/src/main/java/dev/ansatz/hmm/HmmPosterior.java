package dev.ansatz.hmm;

import dev.ansatz.core.learn.SequenceModel;
import java.util.List;
import java.util.Optional;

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

    /**
     * How well the chains have converged on one quantity. Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021),
     * <cite>Rank-normalization, folding, and localization: an improved R-hat for assessing convergence of MCMC</cite>.
     *
     * @param rHat the rank-normalised split R-hat: near 1 if all halves of all chains have the same distribution
     * @param bulkSize the effective sample size of the median: as how many independent samples the sweeps count
     * @param tailSize that of the 5 % or the 95 % quantile, whichever is less
     */
    record Convergence(double rHat, double bulkSize, double tailSize) {
        /** Returns the lesser of the two effective sample sizes. */
        public double effectiveSize() {
            return Math.min(bulkSize, tailSize);
        }

        /** Returns the largest R-hat and the least sizes of some quantities, if there are any. */
        public static Optional<Convergence> worstOf(List<Convergence> all) {
            return all.stream()
                    .reduce((one, other) -> new Convergence(
                            Math.max(one.rHat, other.rHat),
                            Math.min(one.bulkSize, other.bulkSize),
                            Math.min(one.tailSize, other.tailSize)));
        }
    }

    /**
     * Returns the diagnostics of each slow process's time scale, and at least of the slowest. It is empty for chains of
     * fewer than 15 sweeps, and for a file of format 1 or 2.
     */
    List<Convergence> convergence();

    /**
     * Returns the kinetics of the metastable sets: the groups of states between which the slow processes run. They come
     * from the sweeps with as many slow processes as the representative. A file of format 1 or 2 gives no intervals.
     */
    KineticsEstimate kinetics();

    /** Returns the metastable set of each state of the representative. */
    int[] metastableSets();

    /** Returns a new filter of the representative, for one stream at the data's original rate. */
    OnlineFilter newFilter();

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
