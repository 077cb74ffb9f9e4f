package dev.ansatz.hmm.internal.learning;

import dev.ansatz.hmm.Covariance;
import dev.ansatz.hmm.EmissionKind;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.Topology;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The trainer's options. Only {@link #with} writes to them, and only to a fresh copy. */
public final class BaumWelchSettings {
    public OptionalInt states = OptionalInt.empty();
    public EmissionKind emissions = EmissionKind.AUTO;
    public Covariance covariance = Covariance.DIAGONAL;
    public int components = 2;
    public OptionalInt alphabetSize = OptionalInt.empty();
    public Topology topology = Topology.FULL;
    public @Nullable Hmm start;
    public int restarts = 4;
    public double pseudocount;
    public boolean smoothed = true;
    public int maxIterations = 500;
    public double tolerance = 1e-8;
    public long seed;

    /** Returns a changed copy. */
    public BaumWelchSettings with(Consumer<BaumWelchSettings> change) {
        BaumWelchSettings copy = new BaumWelchSettings();
        copy.states = states;
        copy.emissions = emissions;
        copy.covariance = covariance;
        copy.components = components;
        copy.alphabetSize = alphabetSize;
        copy.topology = topology;
        copy.start = start;
        copy.restarts = restarts;
        copy.pseudocount = pseudocount;
        copy.smoothed = smoothed;
        copy.maxIterations = maxIterations;
        copy.tolerance = tolerance;
        copy.seed = seed;
        change.accept(copy);
        return copy;
    }
}
