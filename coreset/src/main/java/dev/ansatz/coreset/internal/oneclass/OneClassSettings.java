package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.coreset.Trends;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/** The options of both trainers. Only {@link #with} writes to them, and only to a fresh copy. */
public final class OneClassSettings {
    public OptionalDouble sigma = OptionalDouble.empty();
    public double c = 1000;
    public double knotC = 1000;
    public double epsilon;
    public double nu;
    public double falseAlarms = 0.02;
    public int maxVectors = 2000;
    public Trends trends = Trends.STRETCH;
    public Knowledge knowledge = new Knowledge(List.of(), List.of(), List.of());
    public int maxIterations = 2000;
    public double tolerance = 1e-4;
    public long seed;

    /** Returns a changed copy. */
    public OneClassSettings with(Consumer<OneClassSettings> change) {
        OneClassSettings copy = new OneClassSettings();
        copy.sigma = sigma;
        copy.c = c;
        copy.knotC = knotC;
        copy.epsilon = epsilon;
        copy.nu = nu;
        copy.falseAlarms = falseAlarms;
        copy.maxVectors = maxVectors;
        copy.trends = trends;
        copy.knowledge = knowledge;
        copy.maxIterations = maxIterations;
        copy.tolerance = tolerance;
        copy.seed = seed;
        change.accept(copy);
        return copy;
    }
}
