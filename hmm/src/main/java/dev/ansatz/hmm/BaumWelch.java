package dev.ansatz.hmm;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.partition.data.PartitionedSequences;
import dev.ansatz.core.toolkit.partition.data.PartitionedTrainer;
import dev.ansatz.hmm.internal.learning.BaumWelchTraining;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Fits an {@link Hmm} by the Baum-Welch algorithm, which is expectation-maximisation (EM) of the likelihood. The result
 * is then smoothed, so that what training never saw is unlikely but possible. The report's objective is the
 * log-likelihood of the model that is returned. States are numbered by their mean observation, unless an initial model
 * or a left-to-right topology gives their order. Trainers are immutable.
 *
 * <p>Baum, Petrie, Soules and Weiss (1970), <cite>A maximization technique occurring in the statistical analysis of
 * probabilistic functions of Markov chains</cite>.
 */
public final class BaumWelch extends Configurable<BaumWelch>
        implements Trainer<Sequences, Hmm>, PartitionedTrainer<PartitionedSequences, Hmm> {
    static final Setting<EmissionKind> EMISSIONS = Setting.choice(
                    "emissions",
                    EmissionKind.class,
                    "The family of the emission distributions; auto chooses it from the columns.")
            .withDefault(EmissionKind.AUTO);
    static final Setting<Integer> ALPHABET_SIZE = Setting.integer(
            "alphabet-size", 1, "Declares the symbols to be 0 to N - 1, whether or not they all occur.");

    private static final Setting<Integer> LAG = Setting.integer(
                    "lag", 1, "The lag time: one transition spans N rows. Every row is used.")
            .withDefault(1);

    /** Two values of {@link #STATES} that are no counts: the fit chooses, or the option was left alone. */
    private static final int CHOSEN = 0;

    private static final int NOT_GIVEN = -1;

    private static final Setting<Integer> STATES = Setting.<Integer>text(
                    "states",
                    "N|auto",
                    "The number of hidden states; auto chooses it by BIC. With option `start`, that model's.",
                    count -> count == CHOSEN
                            ? "auto"
                            : Integer.toString(count == NOT_GIVEN ? BaumWelchTraining.DEFAULT_STATES : count),
                    text -> text.equals("auto") ? CHOSEN : Require.atLeast("states", 1, NumberText.parseInteger(text)))
            .withDefault(NOT_GIVEN);
    private static final Setting<Covariance> COVARIANCE = Setting.choice(
                    "covariance", Covariance.class, "The form of the Gaussians' covariance matrices.")
            .withDefault(Covariance.DIAGONAL);
    private static final Setting<Integer> COMPONENTS = Setting.integer(
                    "components", 1, "The number of Gaussians in each state's mixture.")
            .withDefault(2);
    private static final Setting<Topology> TOPOLOGY = Setting.choice(
                    "topology", Topology.class, "Which transitions are possible.")
            .withDefault(Topology.FULL);
    private static final Setting<Hmm> START = Setting.text(
            "start",
            "MODEL",
            "A model file with the initial parameters, in place of the restarts.",
            model -> "given",
            BaumWelch::load);
    private static final Setting<Boolean> FIXED_EMISSIONS =
            Setting.<Boolean>withoutFlag("fixed-emissions").withDefault(false);
    private static final Setting<Integer> RESTARTS = Setting.integer(
                    "restarts", 1, "The number of EM runs from different initial models; the best is kept.")
            .withDefault(4);
    private static final Setting<Double> PSEUDOCOUNT = Setting.real(
            "pseudocount",
            Require::nonNegative,
            "Added to every count; auto smooths the result lightly, and 0 rules out what was never seen.");
    private static final Setting<Integer> MAX_ITERATIONS = Setting.integer(
                    "max-iterations", 0, "The most iterations of each EM run.")
            .withDefault(500);
    private static final Setting<Double> TOLERANCE = Setting.real(
                    "tolerance",
                    Require::nonNegative,
                    "The relative gain in log-likelihood under which EM stops; 0 runs every iteration.")
            .withDefault(1e-8);

    private BaumWelch(Settings settings) {
        super(
                "hmm",
                settings,
                BaumWelch::new,
                List.of(
                        STATES,
                        LAG,
                        EMISSIONS,
                        COVARIANCE,
                        COMPONENTS,
                        ALPHABET_SIZE,
                        TOPOLOGY,
                        START,
                        FIXED_EMISSIONS,
                        RESTARTS,
                        PSEUDOCOUNT,
                        MAX_ITERATIONS,
                        TOLERANCE,
                        Setting.SEED));
    }

    /** Returns the trainer of two states, with four restarts and emissions that suit the data. */
    public static BaumWelch defaults() {
        return new BaumWelch(Settings.NONE);
    }

    /** Sets the number of states. */
    public BaumWelch withStates(int count) {
        return with(STATES, Require.atLeast("states", 1, count));
    }

    /**
     * Lets the fit choose the number of states: it tries 1, 2 and so on, and keeps the model of the least BIC. {@link
     * Hmm#stateScores} lists them.
     */
    public BaumWelch withAutoStates() {
        return with(STATES, CHOSEN);
    }

    /**
     * Sets the lag time τ, the number of rows that one transition spans. The model is fitted to all τ subsequences of
     * every τ-th row. The default is 1.
     */
    public BaumWelch withLag(int rows) {
        return with(LAG, rows);
    }

    /** Sets the kind of emissions. */
    public BaumWelch withEmissions(EmissionKind kind) {
        return with(EMISSIONS, kind);
    }

    /** Sets the form of the Gaussians' covariance matrices. The default is diagonal. */
    public BaumWelch withCovariance(Covariance shape) {
        return with(COVARIANCE, shape);
    }

    /** Sets the number of Gaussians in each state's mixture. The default is 2. */
    public BaumWelch withComponents(int count) {
        return with(COMPONENTS, count);
    }

    /** Declares the symbols to be 0 to size − 1, whether or not the training data has them all. */
    public BaumWelch withAlphabetSize(int size) {
        return with(ALPHABET_SIZE, size);
    }

    /** Sets which transitions are possible. The default is all. */
    public BaumWelch withTopology(Topology topology) {
        return with(TOPOLOGY, topology);
    }

    /**
     * Sets the initial model of a single EM run. It determines the states and the emissions, and its zeros stay zero.
     */
    public BaumWelch withStart(Hmm model) {
        return with(START, model).without(FIXED_EMISSIONS);
    }

    /**
     * Like {@link #withStart}, but keeps that model's emissions, and fits only the first states and the transitions.
     */
    public BaumWelch withEmissionsOf(Hmm model) {
        return with(START, model).with(FIXED_EMISSIONS, true);
    }

    /**
     * Sets the number of EM runs from different initial models. The likeliest result is kept, unless a variance has
     * collapsed in it.
     */
    public BaumWelch withRestarts(int count) {
        return with(RESTARTS, count);
    }

    /**
     * Adds this to every count of a first state, transition or symbol in every iteration, in place of the default
     * smoothing. With 0 the fit is plain maximum likelihood, under which what training never saw is impossible.
     */
    public BaumWelch withPseudocount(double count) {
        return with(PSEUDOCOUNT, count);
    }

    /** Sets the most iterations of each EM run. The default is 500. */
    public BaumWelch withMaxIterations(int count) {
        return with(MAX_ITERATIONS, count);
    }

    /** Sets the relative gain under which a fit has converged; with 0 every iteration runs. The default is 1e-8. */
    public BaumWelch withTolerance(double gain) {
        return with(TOLERANCE, gain);
    }

    /** Sets the seed of the initial models. The default is 0. */
    public BaumWelch withSeed(long seed) {
        return with(Setting.SEED, seed);
    }

    /** Returns the number of states, if it was given. */
    public OptionalInt states() {
        return get(STATES) > 0 ? OptionalInt.of(get(STATES)) : OptionalInt.empty();
    }

    /** Tells whether the fit chooses the number of states. */
    public boolean choosesStates() {
        return get(STATES) == CHOSEN;
    }

    /** Returns the lag time. */
    public int lag() {
        return get(LAG);
    }

    /** Returns the kind of emissions. */
    public EmissionKind emissions() {
        return get(EMISSIONS);
    }

    /** Returns the form of the Gaussians' covariance matrices. */
    public Covariance covariance() {
        return get(COVARIANCE);
    }

    /** Returns the number of Gaussians in a mixture. */
    public int components() {
        return get(COMPONENTS);
    }

    /** Returns the size of the alphabet, if it was declared. */
    public OptionalInt alphabetSize() {
        return findInteger(ALPHABET_SIZE);
    }

    /** Returns which transitions are possible. */
    public Topology topology() {
        return get(TOPOLOGY);
    }

    /** Returns the initial model, if one was given. */
    public Optional<Hmm> start() {
        return find(START);
    }

    /** Tells whether the initial model's emissions are kept. */
    public boolean keepsEmissions() {
        return get(FIXED_EMISSIONS);
    }

    /** Returns the number of EM runs. */
    public int restarts() {
        return get(RESTARTS);
    }

    /** Tells whether the fitted model is smoothed, which it is unless a pseudocount was given. */
    public boolean isSmoothed() {
        return find(PSEUDOCOUNT).isEmpty();
    }

    /** Returns the pseudocount that was given, or 0. */
    public double pseudocount() {
        return find(PSEUDOCOUNT).orElse(0.0);
    }

    /** Returns the most iterations. */
    public int maxIterations() {
        return get(MAX_ITERATIONS);
    }

    /** Returns the relative gain under which a fit has converged. */
    public double tolerance() {
        return get(TOLERANCE);
    }

    /** Returns the seed. */
    public long seed() {
        return get(Setting.SEED);
    }

    @Override
    public Hmm fit(Sequences data, Run run) {
        return fitPartitions(PartitionedSequences.of(data, run), run);
    }

    /** Learns from sequences that are spread over partitions, such as those of a Spark cluster. */
    @Override
    public Hmm fitPartitions(PartitionedSequences data, Run run) {
        return new BaumWelchTraining(data, this, run).fit();
    }

    /** Fits by counting, given the state of every step of every sequence. An initial model is ignored. */
    public Hmm fitKnownStates(Sequences data, List<int[]> paths) {
        return new BaumWelchTraining(PartitionedSequences.of(data, Run.defaults()), this, Run.defaults())
                .fitKnown(paths);
    }

    private static Hmm load(String file) {
        Model stored = Models.load(Path.of(file), Model.class);
        Model last = stored instanceof Pipeline pipeline ? pipeline.model(Model.class) : stored;
        if (last instanceof Hmm model) {
            return model;
        }
        throw new IllegalArgumentException(file + " holds no model of the method hmm");
    }
}
