package dev.ansatz.hmm;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.hmm.internal.sampling.PosteriorSampling;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * Samples the posterior of a reversible hidden Markov model by Markov chain Monte Carlo (MCMC). The prior leaves spare
 * states empty, so that they cannot become false slow processes. The L states have weights <i>w ~ Dirichlet(β/L)</i>,
 * and the symmetric matrix H of the joint probabilities of two successive states is Dirichlet with shapes <i>γ
 * w<sub>i</sub> w<sub>j</sub></i>. β and γ are concentration parameters. Trainers are immutable.
 *
 * <p>Wu, <cite>Sparse spectrum hidden Markov models of metastable systems</cite>, gives the prior. The sampler is ours.
 */
public final class SparseSpectrum extends Configurable<SparseSpectrum> implements Trainer<Sequences, HmmPosterior> {
    private static final int DEFAULT_STATES = 10;

    private static final Setting<Integer> LAG = Setting.integer(
                    "lag", 1, "The lag time: one transition spans N rows. A slow process outlasts 1.44 lags.")
            .withDefault(1);
    private static final Setting<Integer> STATES = Setting.<Integer>text(
                    "states",
                    "N",
                    "The most hidden states to use; auto is the default, since spare ones stay empty.",
                    Object::toString,
                    text -> text.equals("auto") ? DEFAULT_STATES : NumberText.parseInteger(text))
            .checkedBy(count -> Require.atLeast("states", 2, count))
            .withDefault(DEFAULT_STATES);
    private static final Setting<Double> ALPHA =
            Setting.real("alpha", Require::positive, "The prior count of each symbol; auto learns it from the data.");
    private static final Setting<Double> BETA = Setting.real(
                    "beta", Require::positive, "The prior concentration of the states' weights.")
            .withDefault(1.0);
    private static final Setting<Double> GAMMA = Setting.real(
                    "gamma", Require::positive, "The prior concentration of the transitions.")
            .withDefault(1.0);
    private static final Setting<Integer> CHAINS = Setting.integer(
                    "chains", 1, "The number of independent MCMC chains.")
            .withDefault(4);
    private static final Setting<Integer> SWEEPS = Setting.integer(
                    "max-iterations", 1, "The sweeps of each chain; the first half is burn-in.")
            .withDefault(2000);

    private SparseSpectrum(Settings settings) {
        super(
                "sparse-hmm",
                settings,
                SparseSpectrum::new,
                List.of(
                        LAG,
                        STATES,
                        BaumWelch.EMISSIONS,
                        BaumWelch.ALPHABET_SIZE,
                        ALPHA,
                        BETA,
                        GAMMA,
                        CHAINS,
                        SWEEPS,
                        Setting.SEED));
    }

    /** Returns the trainer with room for ten states, and four chains of 2000 sweeps. */
    public static SparseSpectrum defaults() {
        return new SparseSpectrum(Settings.NONE);
    }

    /** Sets L, the most states that the model may use. */
    public SparseSpectrum withStates(int count) {
        return with(STATES, count);
    }

    /**
     * Sets the lag time τ, the number of rows that one transition spans. The sweeps take the τ subsequences of every
     * τ-th row in turn. A process is slow if it lasts more than 1.44 lags. The default is 1.
     */
    public SparseSpectrum withLag(int steps) {
        return with(LAG, steps);
    }

    /** Sets the kind of emissions. Gaussians are diagonal. */
    public SparseSpectrum withEmissions(EmissionKind kind) {
        return with(BaumWelch.EMISSIONS, kind);
    }

    /** Declares the symbols to be 0 to size − 1, whether or not the training data has them all. */
    public SparseSpectrum withAlphabetSize(int size) {
        return with(BaumWelch.ALPHABET_SIZE, size);
    }

    /** Sets the prior count α of each symbol in each state. By default it is sampled with the rest. */
    public SparseSpectrum withAlpha(double count) {
        return with(ALPHA, count);
    }

    /** Sets β: the larger, the more states are expected. The default is 1. */
    public SparseSpectrum withBeta(double concentration) {
        return with(BETA, concentration);
    }

    /** Sets γ: the larger, the more kinds of transition are expected. The default is 1. */
    public SparseSpectrum withGamma(double concentration) {
        return with(GAMMA, concentration);
    }

    /** Sets the number of independent chains. */
    public SparseSpectrum withChains(int count) {
        return with(CHAINS, count);
    }

    /** Sets the number of sweeps of each chain, of which the first half is burn-in. */
    public SparseSpectrum withMaxIterations(int count) {
        return with(SWEEPS, count);
    }

    /** Sets the seed. The default is 0. */
    public SparseSpectrum withSeed(long seed) {
        return with(Setting.SEED, seed);
    }

    /** Returns L, the most states that the model may use. */
    public int states() {
        return get(STATES);
    }

    /** Returns the lag. */
    public int lag() {
        return get(LAG);
    }

    /** Returns the kind of emissions. */
    public EmissionKind emissions() {
        return get(BaumWelch.EMISSIONS);
    }

    /** Returns the size of the alphabet, if it was declared. */
    public OptionalInt alphabetSize() {
        return findInteger(BaumWelch.ALPHABET_SIZE);
    }

    /** Returns α, the prior count of each symbol, if it was given. */
    public OptionalDouble alpha() {
        return findReal(ALPHA);
    }

    /** Returns β, the concentration of the states' weights. */
    public double beta() {
        return get(BETA);
    }

    /** Returns γ, the concentration of the transitions. */
    public double gamma() {
        return get(GAMMA);
    }

    /** Returns the number of chains. */
    public int chains() {
        return get(CHAINS);
    }

    /** Returns the sweeps of each chain. */
    public int maxIterations() {
        return get(SWEEPS);
    }

    /** Returns the seed. */
    public long seed() {
        return get(Setting.SEED);
    }

    /**
     * Samples the posterior. The report's history is the first chain's log-likelihood, and it counts as converged if
     * several chains agree on the number of slow processes, and each of those has an R-hat below 1.01 and an effective
     * sample size of at least 400.
     */
    @Override
    public HmmPosterior fit(Sequences data, Run run) {
        return new PosteriorSampling(data, this, run).posterior();
    }
}
