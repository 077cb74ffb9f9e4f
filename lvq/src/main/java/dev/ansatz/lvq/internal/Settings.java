package dev.ansatz.lvq.internal;

import dev.ansatz.core.data.LabeledData;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The options of all five trainers. Only {@link #with} writes to them, and only to a fresh copy. */
public final class Settings {
    public int prototypesPerClass = 1;
    public Map<String, Integer> prototypesByClass = Map.of();
    public @Nullable LabeledData start;
    public Map<String, Double> classWeights = Map.of();
    public boolean balanced;
    public boolean automaticWeights = true;
    public int maxIterations = 100;
    public double tolerance = 1e-10;
    public long seed;
    public double beta = 10;
    public OptionalInt rank = OptionalInt.empty();
    public OptionalDouble sigma = OptionalDouble.empty();
    public double alpha;
    public double smoothing = 1e-5;

    /** Returns the defaults of a constrained form, whose iterations are shared by four widths of the hinge. */
    public static Settings constrained(double alpha) {
        return new Settings().with(copy -> {
            copy.alpha = alpha;
            copy.maxIterations = 2000;
        });
    }

    /** Returns a changed copy. */
    public Settings with(Consumer<Settings> change) {
        Settings copy = new Settings();
        copy.prototypesPerClass = prototypesPerClass;
        copy.prototypesByClass = prototypesByClass;
        copy.start = start;
        copy.classWeights = classWeights;
        copy.balanced = balanced;
        copy.automaticWeights = automaticWeights;
        copy.maxIterations = maxIterations;
        copy.tolerance = tolerance;
        copy.seed = seed;
        copy.beta = beta;
        copy.rank = rank;
        copy.sigma = sigma;
        copy.alpha = alpha;
        copy.smoothing = smoothing;
        change.accept(copy);
        return copy;
    }
}
