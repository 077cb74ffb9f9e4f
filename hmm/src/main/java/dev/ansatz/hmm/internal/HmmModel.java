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
 * @param lag the rows that one transition spans
 * @param usesPartialSteps whether a step with a missing value uses its other values, which it does not in a model
 *     from a file of format 1 or 2
 * @param stateScores the candidates, if the fit chose the number of states
 */
public record HmmModel(
        HmmParameters numbers,
        List<String> featureNames,
        Alphabet alphabet,
        int parameters,
        double trainingSteps,
        FitReport report,
        int lag,
        boolean usesPartialSteps,
        List<StateScore> stateScores)
        implements Hmm {
    /** Creates a model at a lag of 1, with a given number of states. */
    public HmmModel(
            HmmParameters numbers,
            List<String> featureNames,
            Alphabet alphabet,
            int parameters,
            double trainingSteps,
            FitReport report) {
        this(numbers, featureNames, alphabet, parameters, trainingSteps, report, 1, true, List.of());
    }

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

    /** Returns a copy in which a transition spans this many rows. */
    public HmmModel withLag(int rows) {
        return new HmmModel(
                numbers,
                featureNames,
                alphabet,
                parameters,
                trainingSteps,
                report,
                rows,
                usesPartialSteps,
                stateScores);
    }

    /** Returns a copy with other probabilities. */
    public HmmModel withNumbers(HmmParameters others) {
        return new HmmModel(
                others, featureNames, alphabet, parameters, trainingSteps, report, lag, usesPartialSteps, stateScores);
    }

    /** Returns a copy with its states in the order of what they emit. */
    public HmmModel sorted() {
        return withNumbers(numbers.sorted());
    }

    /** Returns a copy with the scores by which it was chosen, and what that choice noticed. */
    public HmmModel withStateScores(List<StateScore> scores, List<String> notices) {
        return new HmmModel(
                numbers,
                featureNames,
                alphabet,
                parameters,
                trainingSteps,
                report.withNotices(notices),
                lag,
                usesPartialSteps,
                List.copyOf(scores));
    }

    /** Returns the information criteria of a fitted model on its training data. */
    public StateScore score() {
        return StateScore.of(this, report.objective().orElseThrow(), trainingSteps);
    }

    /** Tells whether an observation says nothing about the state. */
    public boolean ignores(double[] observation) {
        return usesPartialSteps
                ? EmissionLikelihoods.isBlank(observation, 0, observation.length)
                : EmissionLikelihoods.isMissing(observation, 0, observation.length);
    }

    @Override
    public List<String> symbols() {
        return alphabet.names();
    }

    @Override
    public double[] symbolValues() {
        return alphabet.values().clone();
    }

    /** Writes the log-density of an observation that is not ignored under each state. */
    public void logDensities(double[] observation, double[] target) {
        if (!takesUnseenSymbols()) {
            EmissionLikelihoods.logs(emissions(), observation, 0, observation.length, target);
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
                : new Alphabet.Coded(withoutIgnoredSteps(given.inAlphabet(symbols())), 0);
        EmissionLikelihoods.require(emissions(), coded.sequences());
        return coded;
    }

    private Sequences withoutIgnoredSteps(Sequences given) {
        if (usesPartialSteps || given.featureNames().size() < 2) {
            return given;
        }
        return Sequences.of(IntStream.range(0, given.size())
                        .mapToObj(given::get)
                        .map(rows -> Matrix.of(
                                rows.rows(),
                                rows.columns(),
                                (step, j) -> EmissionLikelihoods.isMissing(
                                                rows.view().values(), step * rows.columns(), rows.columns())
                                        ? Double.NaN
                                        : rows.get(step, j)))
                        .toList())
                .withWeights(IntStream.range(0, given.size())
                        .mapToDouble(given::weight)
                        .toArray());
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
        Sequences sequences = Subsequences.of(coded.sequences(), lag);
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
        Sequences parts = Subsequences.of(coded.sequences(), lag);
        int[] states = new int[sequence.rows()];
        double logProbability = coded.unseen() * logProbabilityOfUnseen();
        for (int shift = 0; shift < parts.size(); shift++) {
            StatePath path = Viterbi.path(numbers, parts.get(shift).view(), Run.defaults());
            for (int step = 0; step < path.states().length; step++) {
                states[shift + step * lag] = path.states()[step];
            }
            logProbability += path.logProbability();
        }
        return new StatePath(states, logProbability);
    }

    @Override
    public Matrix smoothed(Matrix sequence) {
        Sequences whole = encode(Sequences.of(sequence)).sequences();
        Sequences parts = Subsequences.of(whole, lag);
        Block posteriors = Block.zeros(sequence.rows(), states());
        ForwardBackward engine = new ForwardBackward(numbers, sequence.rows(), Run.defaults());
        for (int s = 0, first = 0; s < parts.size(); first += parts.get(s++).rows()) {
            engine.smooth(
                    parts.get(s).view(), posteriors.rowsFrom(first, parts.get(s).rows()));
        }
        Matrix smoothed = Matrix.wrap(posteriors);
        return lag == 1 ? smoothed : smoothed.selectRows(Subsequences.places(whole, lag));
    }

    @Override
    public Matrix filtered(Matrix sequence) {
        encode(Sequences.of(sequence));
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
        Sequences sequences = Subsequences.of(coded.sequences(), lag);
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
                throw new DataException(
                        (lag == 1 ? "sequence " : "at the lag, subsequence ") + (s + 1) + ", "
                                + impossible.getMessage(),
                        impossible);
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
        Table inOrder = lag == 1 ? table : table.selectRows(Subsequences.places(given, lag));
        return coded.unseen() == 0
                ? inOrder
                : inOrder.withNotice(
                        "training never saw the symbol of " + Messages.count(Math.round(coded.unseen()), "step")
                                + "; the state there follows from the steps around it");
    }

    @Override
    public String toString() {
        return "A hidden Markov model of " + Messages.count(states(), "state")
                + (lag == 1 ? "" : ", at a lag of " + lag + " rows");
    }
}
