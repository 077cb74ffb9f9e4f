package dev.ansatz.competition.internal;

import dev.ansatz.competition.Hebbian;
import dev.ansatz.core.data.ImageShape;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** The options of a trainer. It is filled once, and then only read. */
public final class DetectorSettings {
    public OptionalInt components = OptionalInt.empty();
    public OptionalInt maxIterations = OptionalInt.empty();
    public Optional<ImageShape> shape = Optional.empty();
    public boolean splitSigns;
    public long seed;
    public Hebbian.Learners learners = Hebbian.Learners.STRONGEST;
    public boolean competition = true;
    public double sparseness = 0.85;
    public double tolerance = 1e-4;

    /** Returns a changed copy. */
    public DetectorSettings with(Consumer<DetectorSettings> change) {
        DetectorSettings copy = new DetectorSettings();
        copy.components = components;
        copy.maxIterations = maxIterations;
        copy.shape = shape;
        copy.splitSigns = splitSigns;
        copy.seed = seed;
        copy.learners = learners;
        copy.competition = competition;
        copy.sparseness = sparseness;
        copy.tolerance = tolerance;
        change.accept(copy);
        return copy;
    }
}
