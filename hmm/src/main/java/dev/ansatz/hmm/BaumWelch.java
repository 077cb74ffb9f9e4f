package dev.ansatz.hmm;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.partition.data.PartitionedSequences;
import dev.ansatz.core.toolkit.partition.data.PartitionedTrainer;
import dev.ansatz.hmm.internal.HmmMethod;
import dev.ansatz.hmm.internal.learning.BaumWelchSettings;
import dev.ansatz.hmm.internal.learning.BaumWelchTraining;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Fits an {@link Hmm} by maximum likelihood, and then smooths it so that what training never saw is unlikely
 * but possible. The report's objective is the
 * log-likelihood of the model that is returned. States are numbered by their mean observation, unless their order is
 * given by a start or a left-to-right topology. Trainers are immutable.
 *
 * <p>Baum, Petrie, Soules and Weiss (1970), <cite>A maximization technique occurring in the statistical analysis of
 * probabilistic functions of Markov chains</cite>.
 */
public final class BaumWelch implements Trainer<Sequences, Hmm>, PartitionedTrainer<PartitionedSequences, Hmm> {
    private final BaumWelchSettings settings;

    private BaumWelch(BaumWelchSettings settings) {
        this.settings = settings;
    }

    /** Returns the trainer of two states, with four restarts and emissions that suit the data. */
    public static BaumWelch defaults() {
        return new BaumWelch(new BaumWelchSettings());
    }

    /** Sets the number of states. */
    public BaumWelch withStates(int count) {
        return with(copy -> copy.states = OptionalInt.of(Require.atLeast("states", 1, count)));
    }

    /** Sets the kind of emissions. */
    public BaumWelch withEmissions(EmissionKind kind) {
        return with(copy -> copy.emissions = Objects.requireNonNull(kind));
    }

    /** Sets the shape of Gaussians. The default is diagonal. */
    public BaumWelch withCovariance(Covariance shape) {
        return with(copy -> copy.covariance = Objects.requireNonNull(shape));
    }

    /** Sets the number of Gaussians in each state's mixture. The default is 2. */
    public BaumWelch withComponents(int count) {
        return with(copy -> copy.components = Require.atLeast("components", 1, count));
    }

    /** Declares the symbols to be 0 to size − 1, whether or not the training data has them all. */
    public BaumWelch withAlphabetSize(int size) {
        return with(copy -> copy.alphabetSize = OptionalInt.of(Require.atLeast("alphabetSize", 1, size)));
    }

    /** Sets which transitions are possible. The default is all. */
    public BaumWelch withTopology(Topology topology) {
        return with(copy -> copy.topology = Objects.requireNonNull(topology));
    }

    /** Starts from this model, once. It settles the states and the emissions, and its zeros stay zero. */
    public BaumWelch withStart(Hmm model) {
        return with(copy -> copy.start = model);
    }

    /** Sets from how many starts to climb. The likeliest result is kept, unless a variance has collapsed in it. */
    public BaumWelch withRestarts(int count) {
        return with(copy -> copy.restarts = Require.atLeast("restarts", 1, count));
    }

    /**
     * Adds this to every count of a first state, transition or symbol in every iteration, in place of the default
     * smoothing. With 0 the fit is plain maximum likelihood, under which what training never saw is impossible.
     */
    public BaumWelch withPseudocount(double count) {
        return with(copy -> {
            copy.pseudocount = Require.nonNegative("pseudocount", count);
            copy.smoothed = false;
        });
    }

    /** Sets the most iterations from each start. The default is 500. */
    public BaumWelch withMaxIterations(int count) {
        return with(copy -> copy.maxIterations = Require.atLeast("max-iterations", 0, count));
    }

    /** Sets the relative gain under which a fit has converged; with 0 every iteration runs. The default is 1e-8. */
    public BaumWelch withTolerance(double gain) {
        return with(copy -> copy.tolerance = Require.nonNegative("tolerance", gain));
    }

    /** Sets the seed of the starts. The default is 0. */
    public BaumWelch withSeed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /** Returns the number of states, if it was given. */
    public OptionalInt states() {
        return settings.states;
    }

    /** Returns the kind of emissions. */
    public EmissionKind emissions() {
        return settings.emissions;
    }

    /** Returns the shape of Gaussians. */
    public Covariance covariance() {
        return settings.covariance;
    }

    /** Returns the number of Gaussians in a mixture. */
    public int components() {
        return settings.components;
    }

    /** Returns the size of the alphabet, if it was declared. */
    public OptionalInt alphabetSize() {
        return settings.alphabetSize;
    }

    /** Returns which transitions are possible. */
    public Topology topology() {
        return settings.topology;
    }

    /** Returns the model to start from, if one was given. */
    public Optional<Hmm> start() {
        return Optional.ofNullable(settings.start);
    }

    /** Returns the number of starts. */
    public int restarts() {
        return settings.restarts;
    }

    /** Tells whether the fitted model is smoothed, which it is unless a pseudocount was given. */
    public boolean isSmoothed() {
        return settings.smoothed;
    }

    /** Returns the pseudocount that was given, or 0. */
    public double pseudocount() {
        return settings.pseudocount;
    }

    /** Returns the most iterations. */
    public int maxIterations() {
        return settings.maxIterations;
    }

    /** Returns the relative gain under which a fit has converged. */
    public double tolerance() {
        return settings.tolerance;
    }

    /** Returns the seed. */
    public long seed() {
        return settings.seed;
    }

    @Override
    public Hmm fit(Sequences data, Run run) {
        return fitPartitions(PartitionedSequences.of(data, run), run);
    }

    /**
     * Learns from sequences in parts.
     */
    @Override
    public Hmm fitPartitions(PartitionedSequences data, Run run) {
        return training(data, run).fit();
    }

    /** Fits by counting, given the state of every step of every sequence. Any start is not used. */
    public Hmm fitKnownStates(Sequences data, List<int[]> paths) {
        return training(PartitionedSequences.of(data, Run.defaults()), Run.defaults())
                .fitKnown(paths);
    }

    private BaumWelchTraining training(PartitionedSequences data, Run run) {
        return new BaumWelchTraining(data, settings, new HmmMethod().startReport(this), run);
    }

    private BaumWelch with(Consumer<BaumWelchSettings> change) {
        return new BaumWelch(settings.with(change));
    }
}
