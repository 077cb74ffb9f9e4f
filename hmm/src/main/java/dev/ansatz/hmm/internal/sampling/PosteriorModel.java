package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.HmmPosterior;
import dev.ansatz.hmm.Kinetics;
import dev.ansatz.hmm.KineticsEstimate;
import dev.ansatz.hmm.OnlineFilter;
import dev.ansatz.hmm.Spectrum;
import dev.ansatz.hmm.internal.HmmModel;
import dev.ansatz.hmm.internal.MetastableSets;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * The one implementation of {@link HmmPosterior}.
 *
 * @param slow the probability of each number of slow processes
 * @param eigenvalues the intervals of the eigenvalues after the first
 * @param lag the steps of the data in one step of a sample
 * @param samples some of the sweeps
 * @param typical which of them is the representative
 * @param convergence the diagnostics of the slow processes
 * @param sets the representative's metastable sets
 * @param betweenSets samples of the transitions between those sets
 * @param report how the fit went
 */
public record PosteriorModel(
        double[] slow,
        List<Interval> eigenvalues,
        int lag,
        List<Hmm> samples,
        int typical,
        List<Convergence> convergence,
        MetastableSets sets,
        List<Matrix> betweenSets,
        FitReport report)
        implements HmmPosterior {
    /** Returns the sets between which the slow processes run, given the joint probabilities of successive states. */
    public static MetastableSets setsOf(Matrix joint, int slowProcesses) {
        return MetastableSets.of(joint, slowProcesses + 1)
                .or(() -> MetastableSets.of(joint, 1))
                .orElseThrow();
    }

    @Override
    public int[] metastableSets() {
        return sets.setOfState().clone();
    }

    @Override
    public KineticsEstimate kinetics() {
        return betweenSets.isEmpty()
                ? KineticsEstimate.of(Kinetics.of(sets.transitions(), lag), List.of())
                : KineticsEstimate.of(betweenSets.stream()
                        .map(transitions -> Kinetics.of(transitions, lag))
                        .toList());
    }

    @Override
    public OnlineFilter newFilter() {
        return atLag(representative()).newFilter();
    }

    static double[] slowProbabilities(List<double[]> eigenvalues) {
        double[] sweeps = new double[eigenvalues.get(0).length];
        eigenvalues.forEach(values -> sweeps[FluxMatrix.slowProcesses(values)]++);
        return Arrays.stream(sweeps).map(count -> count / eigenvalues.size()).toArray();
    }

    static int mode(double[] probabilities) {
        return Block.of(probabilities, 0, 1, probabilities.length).largestIn(0);
    }

    @Override
    public int slowProcesses() {
        return mode(slow);
    }

    @Override
    public double[] slowProcessProbabilities() {
        return slow.clone();
    }

    @Override
    public List<Interval> timescales() {
        DoubleUnaryOperator timescale = value -> value <= 0 ? 0 : lag * new Spectrum.Eigenvalue(value, 0).timescale();
        return eigenvalues.stream()
                .map(one -> new Interval(
                        timescale.applyAsDouble(one.low()),
                        timescale.applyAsDouble(one.median()),
                        timescale.applyAsDouble(one.high())))
                .toList();
    }

    @Override
    public Hmm representative() {
        return samples.get(typical);
    }

    @Override
    public List<String> featureNames() {
        return representative().featureNames();
    }

    @Override
    public List<String> symbols() {
        return representative().symbols();
    }

    @Override
    public double logLikelihood(Sequences sequences, Run run) {
        double[] ofSamples = samples.stream()
                .mapToDouble(sample -> atLag(sample).logLikelihood(sequences, run))
                .toArray();
        return LogSum.of(ofSamples, 0, ofSamples.length) - Math.log(ofSamples.length);
    }

    /** Decodes each step with the representative sample, within the step's own subsequence at the lag. */
    @Override
    public Table outputs(Sequences sequences, Run run) {
        return atLag(representative()).outputs(sequences, run);
    }

    @Override
    public String toString() {
        return Messages.count(slowProcesses(), "slow process") + ", with probability "
                + NumberText.rounded(slow[slowProcesses()], 3);
    }

    private HmmModel atLag(Hmm sample) {
        return HmmModel.of(sample).withLag(lag);
    }
}
