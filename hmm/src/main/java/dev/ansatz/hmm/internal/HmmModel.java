package dev.ansatz.hmm.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.internal.Memory;
import dev.ansatz.core.internal.Partitions;
import dev.ansatz.core.internal.Require;
import dev.ansatz.core.internal.Seeds;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.arithmetic.Block;
import dev.ansatz.core.internal.numeric.Matrices;
import dev.ansatz.core.internal.read.Names;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.OnlineFilter;
import dev.ansatz.hmm.internal.inference.Evidence;
import dev.ansatz.hmm.internal.inference.ForwardBackward;
import dev.ansatz.hmm.internal.inference.Viterbi;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The one implementation of {@link Hmm}.
 *
 * @param numbers the probabilities
 * @param featureNames the features
 * @param symbols the names of the symbols, or none
 * @param parameters how many of the numbers were free
 * @param trainingSteps the weighted number of observed steps that it was fitted on
 * @param report how the fit went
 */
public record HmmModel(
        Parameters numbers,
        List<String> featureNames,
        List<String> symbols,
        int parameters,
        double trainingSteps,
        FitReport report)
        implements Hmm {
    /** Returns a model that was not fitted. */
    public static HmmModel byHand(Parameters numbers) {
        return new HmmModel(
                numbers,
                Names.numbered(numbers.emissions().dimension()),
                List.of(),
                numbers.free(false),
                0,
                FitReport.notFitted());
    }

    @Override
    public double[] start() {
        return numbers.start().clone();
    }

    @Override
    public Matrix transitions() {
        return numbers.transitions();
    }

    @Override
    public Emissions emissions() {
        return numbers.emissions();
    }

    @Override
    public double logLikelihood(Sequences given, Run run) {
        Sequences sequences = given.inAlphabet(symbols);
        Evidence.require(emissions(), sequences);
        ForwardBackward engine = new ForwardBackward(numbers, sequences.steps(), run);
        return Partitions.local(Shards.of(sequences, numbers.states()), run)
                .sum(shard -> new double[] {
                    IntStream.range(0, shard.size())
                            .mapToDouble(s -> shard.weight(s) * engine.logLikelihood(Matrices.view(shard.get(s))))
                            .sum()
                })[0];
    }

    @Override
    public StatePath viterbi(Matrix sequence) {
        Evidence.require(emissions(), Sequences.of(sequence));
        return Viterbi.path(numbers, Matrices.view(sequence), Run.defaults());
    }

    @Override
    public Matrix smoothed(Matrix sequence) {
        Evidence.require(emissions(), Sequences.of(sequence));
        Block posteriors = Block.zeros(sequence.rows(), states());
        new ForwardBackward(numbers, sequence.rows(), Run.defaults()).smooth(Matrices.view(sequence), posteriors);
        return Matrices.freeze(posteriors);
    }

    @Override
    public Matrix filtered(Matrix sequence) {
        Evidence.require(emissions(), Sequences.of(sequence));
        OnlineFilter filter = newFilter();
        Block beliefs = Block.zeros(sequence.rows(), states());
        for (int step = 0; step < sequence.rows(); step++) {
            filter.update(sequence.row(step));
            for (int state = 0; state < states(); state++) {
                beliefs.set(step, state, filter.probability(state));
            }
        }
        return Matrices.freeze(beliefs);
    }

    @Override
    public Sample sample(int steps, long seed) {
        SplittableRandom random = Seeds.stream(seed, 0);
        double[][] rows = transitions().toArray();
        int[] path = new int[Require.atLeast("steps", 0, steps)];
        Block observations = Block.zeros(steps, emissions().dimension());
        for (int step = 0; step < steps; step++) {
            path[step] = Draws.index(step == 0 ? numbers.start() : rows[path[step - 1]], random);
            System.arraycopy(
                    emissions().sample(path[step], random),
                    0,
                    observations.values(),
                    observations.start(step),
                    observations.columns());
        }
        return new Sample(path, Matrices.freeze(observations));
    }

    /** The prediction is the state on the likeliest path, and the scores are the smoothed probabilities. */
    @Override
    public Table outputs(Sequences given, Run run) {
        Sequences sequences = given.inAlphabet(symbols);
        Evidence.require(emissions(), sequences);
        Block posteriors = Block.zeros(Memory.requireMatrix(sequences.steps(), 1), states());
        double[] path = new double[posteriors.rows()];
        ForwardBackward engine = new ForwardBackward(numbers, sequences.steps(), run);
        int first = 0;
        for (int s = 0; s < sequences.size(); s++) {
            Block rows = Matrices.view(sequences.get(s));
            try {
                for (int state : Viterbi.path(numbers, rows, run).states()) {
                    path[first++] = state;
                }
            } catch (DataException impossible) {
                throw new DataException("sequence " + (s + 1) + ", " + impossible.getMessage(), impossible);
            }
            engine.smooth(rows, posteriors.rowsFrom(first - rows.rows(), rows.rows()));
            run.report("states", first, path.length);
        }
        Matrix scores = Matrices.freeze(posteriors);
        return Table.of(Stream.concat(
                        Stream.of(Column.ofNumbers("prediction", path)),
                        IntStream.range(0, states())
                                .mapToObj(state -> Column.ofNumbers("score_" + state, scores.column(state))))
                .toList());
    }

    @Override
    public String toString() {
        return "A hidden Markov model of " + Words.count(states(), "state");
    }
}
