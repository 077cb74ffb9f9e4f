package dev.ansatz.invariance.internal;

import dev.ansatz.core.data.ImageShape;
import dev.ansatz.invariance.Invariance;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** The trainer's options. Only {@link #with} writes to them, and only to a fresh copy. */
public final class InvarianceSettings {
    public int projections = 10;
    public int vectors = 20;
    public OptionalDouble tightness = OptionalDouble.empty();
    public Invariance.FrontEnd frontEnd = Invariance.FrontEnd.PRINCIPAL;
    public boolean deskews;
    public boolean roots;
    public Optional<ImageShape> shape = Optional.empty();
    public boolean polishes;
    public OptionalInt maxIterations = OptionalInt.empty();
    public double tolerance = 1e-10;
    public long seed;

    /** Returns a changed copy. */
    public InvarianceSettings with(Consumer<InvarianceSettings> change) {
        InvarianceSettings copy = new InvarianceSettings();
        copy.projections = projections;
        copy.vectors = vectors;
        copy.tightness = tightness;
        copy.frontEnd = frontEnd;
        copy.deskews = deskews;
        copy.roots = roots;
        copy.shape = shape;
        copy.polishes = polishes;
        copy.maxIterations = maxIterations;
        copy.tolerance = tolerance;
        copy.seed = seed;
        change.accept(copy);
        return copy;
    }
}
