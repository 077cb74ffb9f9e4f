package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.coreset.Basis;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** The trainer's options. Only {@link #with} writes to them, and only to a fresh copy. */
public final class RslvqSettings {
    public KernelChoice kernel = new KernelChoice("elm");
    public int prototypesPerClass = 2;
    public Basis basis = Basis.CORESET;
    public OptionalInt basisSize = OptionalInt.empty();
    public double epsilon = 0.1;
    public OptionalDouble sigma = OptionalDouble.empty();
    public int maxIterations = 100;
    public double tolerance = 1e-10;
    public long seed;

    /** Returns a changed copy. */
    public RslvqSettings with(Consumer<RslvqSettings> change) {
        RslvqSettings copy = new RslvqSettings();
        copy.kernel = kernel;
        copy.prototypesPerClass = prototypesPerClass;
        copy.basis = basis;
        copy.basisSize = basisSize;
        copy.epsilon = epsilon;
        copy.sigma = sigma;
        copy.maxIterations = maxIterations;
        copy.tolerance = tolerance;
        copy.seed = seed;
        change.accept(copy);
        return copy;
    }
}
