package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.hmm.EmissionKind;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** The trainer's options. Only {@link #with} writes to them, and only to a fresh copy. */
public final class SamplerSettings {
    public int states = 10;
    public int lag = 1;
    public EmissionKind emissions = EmissionKind.AUTO;
    public OptionalInt alphabetSize = OptionalInt.empty();
    public OptionalDouble alpha = OptionalDouble.empty();
    public double beta = 1;
    public double gamma = 1;
    public int chains = 4;
    public int sweeps = 2000;
    public long seed;

    /** Returns a changed copy. */
    public SamplerSettings with(Consumer<SamplerSettings> change) {
        SamplerSettings copy = new SamplerSettings();
        copy.states = states;
        copy.lag = lag;
        copy.emissions = emissions;
        copy.alphabetSize = alphabetSize;
        copy.alpha = alpha;
        copy.beta = beta;
        copy.gamma = gamma;
        copy.chains = chains;
        copy.sweeps = sweeps;
        copy.seed = seed;
        change.accept(copy);
        return copy;
    }
}
