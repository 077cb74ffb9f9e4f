package dev.ansatz.hmm.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.OnlineFilter;
import dev.ansatz.hmm.internal.inference.EmissionLikelihoods;
import dev.ansatz.hmm.internal.inference.ForwardBackward;
import dev.ansatz.hmm.internal.inference.Viterbi;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The one implementation of {@link Hmm}.
 *
 * @param numbers the probabilities
 * @param featureNames the features
 * @param alphabet what the symbols stand for
 * @param parameters how many of the numbers were free
 * @param trainingSteps the weighted number of observed steps that it was fitted on
 * @param report how the fit went
 */
public record HmmModel(
        HmmParameters numbers,
        List<String> featureNames,
        Alphabet alphabet,
        int parameters,
        double trainingSteps,
        FitReport report)
        implements Hmm {
    /** Returns a model that was not fitted. */
    public static HmmModel byHand(HmmParameters numbers) {
        return new HmmModel(
                numbers,
                Names.numbered(numbers.emissions().dimension()),
                Alphabet.PLAIN,
                numbers.free(false),
                0,
                FitReport.notFitted());
    }

    /** Returns any {@link Hmm} as this implementation. */
    public static HmmModel of(Hmm model) {
        return model instanceof HmmModel own ? own : byHand(HmmParameters.of(model));
    }

    @Override
    public List<String> symbols() {
        return alphabet.names();
    }

    @Override
    public double[] symbolValues() {
        return alphabet.values().clone();
    }

    /** Writes the log-density of an observation that is not missing under each state. */
    public void logDensities(double[] observation, double[] target) {
        if (!takesUnseenSymbols()) {
            emissions().logDensities(observation, 0, target);
            return;
        }
        int symbol = alphabet.symbolOf(observation[0], alphabetSize());
        if (symbol < 0) {
            Arrays.fill(target, 0, states(), logProbabilityOfUnseen());
        } else {
            // The target holds the symbol until it is overwritten, so that a step allocates nothing.
            target[0] = symbol;
            emissions().logDensities(target, 0, target);
        }
    }

    /** Returns sequences as the emissions take them, and refuses those that no model of this kind could emit. */
    private Alphabet.Coded encode(Sequences given) {
        Alphabet.Coded coded = takesUnseenSymbols() && given.featureNames().size() == 1
                ? alphabet.encodeKnown(given, alphabetSize())
                : new Alphabet.Coded(given.inAlphabet(symbols()), 0);
        EmissionLikelihoods.require(emissions(), coded.sequences());
        return coded;
    }

    /** Checks that the model can take these sequences. An error names the sequence and the step. */
    public void require(Sequences given) {
        encode(given);
    }

    /**
     * Tells whether symbols outside the alphabet are accepted. A model that was built by hand refuses them, since it
     * has no training data to say how rare they are.
     */
    private boolean takesUnseenSymbols() {
        return alphabetSize() > 0 && trainingSteps > 0;
    }

    private int alphabetSize() {
        return emissions() instanceof CategoricalEmissions categorical
                ? categorical.probabilities().columns()
                : 0;
    }

    private double logProbabilityOfUnseen() {
        return -Math.log1p(trainingSteps);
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
        Alphabet.Coded coded = encode(given);
        Sequences sequences = coded.sequences();
        ForwardBackward engine = new ForwardBackward(numbers, sequences.steps(), run);
        return coded.unseen() * logProbabilityOfUnseen()
                + Partitions.local(SequenceShards.of(sequences, numbers.states()), run)
                        .sum(shard -> new double[] {
                            IntStream.range(0, shard.size())
                                    .mapToDouble(s -> shard.weight(s)
                                            * engine.logLikelihood(shard.get(s).view()))
                                    .sum()
                        })[0];
    }

    @Override
    public StatePath viterbi(Matrix sequence) {
        Alphabet.Coded coded = encode(Sequences.of(sequence));
        StatePath path = Viterbi.path(numbers, coded.sequences().get(0).view(), Run.defaults());
        return new StatePath(path.states(), path.logProbability() + coded.unseen() * logProbabilityOfUnseen());
    }

    @Override
    public Matrix smoothed(Matrix sequence) {
        Matrix coded = encode(Sequences.of(sequence)).sequences().get(0);
        Block posteriors = Block.zeros(sequence.rows(), states());
        new ForwardBackward(numbers, sequence.rows(), Run.defaults()).smooth(coded.view(), posteriors);
        return Matrix.wrap(posteriors);
    }

    @Override
    public Matrix filtered(Matrix sequence) {
        require(Sequences.of(sequence));
        OnlineFilter filter = newFilter();
        Block beliefs = Block.zeros(sequence.rows(), states());
        for (int step = 0; step < sequence.rows(); step++) {
            filter.update(sequence.row(step));
            for (int state = 0; state < states(); state++) {
                beliefs.set(step, state, filter.probability(state));
            }
        }
        return Matrix.wrap(beliefs);
    }

    @Override
    public Sample sample(int steps, long seed) {
        SplittableRandom random = Seeds.stream(seed, 0);
        double[][] rows = transitions().toArray();
        int[] path = new int[Require.atLeast("steps", 0, steps)];
        Block observations = Block.zeros(steps, emissions().dimension());
        for (int step = 0; step < steps; step++) {
            path[step] = RandomVariates.index(step == 0 ? numbers.start() : rows[path[step - 1]], random);
            observations.setRow(step, emissions().sample(path[step], random));
            observations.set(step, 0, alphabet.valueOf(observations.get(step, 0)));
        }
        return new Sample(path, Matrix.wrap(observations));
    }

    /**
     * Decodes each step. The prediction is the state on the Viterbi path, and the scores are the smoothed
     * probabilities.
     */
    @Override
    public Table outputs(Sequences given, Run run) {
        Alphabet.Coded coded = encode(given);
        Sequences sequences = coded.sequences();
        Block posteriors = Block.zeros(Memory.requireMatrix(sequences.steps(), 1), states());
        double[] path = new double[posteriors.rows()];
        ForwardBackward engine = new ForwardBackward(numbers, sequences.steps(), run);
        int first = 0;
        for (int s = 0; s < sequences.size(); s++) {
            Block rows = sequences.get(s).view();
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
        Matrix scores = Matrix.wrap(posteriors);
        Table table = Table.of(Stream.concat(
                        Stream.of(Column.ofNumbers("prediction", path)),
                        IntStream.range(0, states())
                                .mapToObj(state -> Column.ofNumbers("score_" + state, scores.column(state))))
                .toList());
        return coded.unseen() == 0
                ? table
                : table.withNotice(
                        "training never saw the symbol of " + Messages.count(Math.round(coded.unseen()), "step")
                                + "; the state there follows from the steps around it");
    }

    @Override
    public String toString() {
        return "A hidden Markov model of " + Messages.count(states(), "state");
    }
}
