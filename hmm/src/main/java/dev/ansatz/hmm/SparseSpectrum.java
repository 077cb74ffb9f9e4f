package dev.ansatz.hmm;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.hmm.internal.SparseHmmMethod;
import dev.ansatz.hmm.internal.sampling.SamplerSettings;
import dev.ansatz.hmm.internal.sampling.Sampling;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Samples a reversible hidden Markov model under a prior that leaves spare states empty, so that they cannot become
 * false slow processes. The states have weights <i>w ~ Dirichlet(β/L)</i>, and the symmetric matrix H of joint
 * probabilities of two steps is Dirichlet with shapes <i>γ w<sub>i</sub> w<sub>j</sub></i>. Trainers are immutable.
 *
 * <p>Wu, <cite>Sparse spectrum hidden Markov models of metastable systems</cite>, gives the prior. The sampler is ours.
 */
public final class SparseSpectrum implements Trainer<Sequences, HmmPosterior> {
    private final SamplerSettings settings;

    private SparseSpectrum(SamplerSettings settings) {
        this.settings = settings;
    }

    /** Returns the trainer with room for ten states, and four chains of 2000 sweeps. */
    public static SparseSpectrum defaults() {
        return new SparseSpectrum(new SamplerSettings());
    }

    /** Sets L, the most states that the model may use. */
    public SparseSpectrum withStates(int count) {
        return with(copy -> copy.states = Require.atLeast("states", 2, count));
    }

    /** Keeps every step of this many. A process is slow if it lasts more than 1.44 lags. The default is 1. */
    public SparseSpectrum withLag(int steps) {
        return with(copy -> copy.lag = Require.atLeast("lag", 1, steps));
    }

    /** Sets the kind of emissions. Gaussians are diagonal. */
    public SparseSpectrum withEmissions(EmissionKind kind) {
        return with(copy -> copy.emissions = Objects.requireNonNull(kind));
    }

    /** Declares the symbols to be 0 to size − 1, whether or not the training data has them all. */
    public SparseSpectrum withAlphabetSize(int size) {
        return with(copy -> copy.alphabetSize = OptionalInt.of(Require.atLeast("alphabetSize", 1, size)));
    }

    /** Sets the prior count α of each symbol in each state. The default is 1 over the size of the alphabet. */
    public SparseSpectrum withAlpha(double count) {
        return with(copy -> copy.alpha = OptionalDouble.of(Require.positive("alpha", count)));
    }

    /** Sets β: the larger, the more states are expected. The default is 1. */
    public SparseSpectrum withBeta(double concentration) {
        return with(copy -> copy.beta = Require.positive("beta", concentration));
    }

    /** Sets γ: the larger, the more kinds of transition are expected. The default is 1. */
    public SparseSpectrum withGamma(double concentration) {
        return with(copy -> copy.gamma = Require.positive("gamma", concentration));
    }

    /** Sets the number of independent chains. */
    public SparseSpectrum withChains(int count) {
        return with(copy -> copy.chains = Require.atLeast("chains", 1, count));
    }

    /** Sets the sweeps of each chain, of which the first half is dropped. */
    public SparseSpectrum withMaxIterations(int count) {
        return with(copy -> copy.sweeps = Require.atLeast("max-iterations", 1, count));
    }

    /** Sets the seed. The default is 0. */
    public SparseSpectrum withSeed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /** Returns L. */
    public int states() {
        return settings.states;
    }

    /** Returns the lag. */
    public int lag() {
        return settings.lag;
    }

    /** Returns the kind of emissions. */
    public EmissionKind emissions() {
        return settings.emissions;
    }

    /** Returns the size of the alphabet, if it was declared. */
    public OptionalInt alphabetSize() {
        return settings.alphabetSize;
    }

    /** Returns α, if it was given. */
    public OptionalDouble alpha() {
        return settings.alpha;
    }

    /** Returns β. */
    public double beta() {
        return settings.beta;
    }

    /** Returns γ. */
    public double gamma() {
        return settings.gamma;
    }

    /** Returns the number of chains. */
    public int chains() {
        return settings.chains;
    }

    /** Returns the sweeps of each chain. */
    public int maxIterations() {
        return settings.sweeps;
    }

    /** Returns the seed. */
    public long seed() {
        return settings.seed;
    }

    /** The report's history is the first chain's log-likelihood. It has converged if the chains agree on the count. */
    @Override
    public HmmPosterior fit(Sequences data, Run run) {
        return new Sampling(data, settings, run).posterior(new SparseHmmMethod().startReport(this));
    }

    private SparseSpectrum with(Consumer<SamplerSettings> change) {
        return new SparseSpectrum(settings.with(change));
    }
}
