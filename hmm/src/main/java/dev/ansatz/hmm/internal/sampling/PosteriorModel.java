package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.HmmPosterior;
import dev.ansatz.hmm.Spectrum;
import dev.ansatz.hmm.internal.HmmModel;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * The one implementation of {@link HmmPosterior}.
 *
 * @param slow the probability of each number of slow processes
 * @param eigenvalues the intervals of the eigenvalues after the first
 * @param lag the steps of the data in one step of a sample
 * @param samples some of the sweeps
 * @param typical which of them is the representative
 * @param report how the fit went
 */
public record PosteriorModel(
        double[] slow, List<Interval> eigenvalues, int lag, List<Hmm> samples, int typical, FitReport report)
        implements HmmPosterior {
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
        HmmModel.of(representative()).require(sequences);
        Sequences shifted = sequences.pieces(shifts(sequences));
        double[] ofSamples = samples.stream()
                .mapToDouble(sample -> sample.logLikelihood(shifted, run))
                .toArray();
        return LogSum.of(ofSamples, 0, ofSamples.length) - Math.log(ofSamples.length);
    }

    /** Decodes each step with the representative sample, within the step's own subsequence at the lag. */
    @Override
    public Table outputs(Sequences sequences, Run run) {
        HmmModel.of(representative()).require(sequences);
        List<Sequences.Piece> pieces = shifts(sequences);
        int[] places = new int[Memory.requireMatrix(sequences.steps(), 1)];
        int place = 0;
        int sequenceStart = 0;
        for (Sequences.Piece piece : pieces) {
            sequenceStart = piece.first() == 0 ? place : sequenceStart;
            for (long step = piece.first(); step < piece.end(); step += lag) {
                places[sequenceStart + (int) step] = place++;
            }
        }
        return representative().outputs(sequences.pieces(pieces), run).selectRows(places);
    }

    @Override
    public String toString() {
        return Messages.count(slowProcesses(), "slow process") + ", with probability "
                + NumberText.rounded(slow[slowProcesses()], 3);
    }

    /** Returns the subsequences at the lag: one for each sequence and each offset below the lag. */
    private List<Sequences.Piece> shifts(Sequences sequences) {
        return IntStream.range(0, sequences.size())
                .boxed()
                .flatMap(s -> IntStream.range(0, Math.min(lag, sequences.get(s).rows()))
                        .mapToObj(shift ->
                                new Sequences.Piece(s, shift, sequences.get(s).rows(), lag)))
                .toList();
    }
}
