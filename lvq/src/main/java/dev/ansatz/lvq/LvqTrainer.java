package dev.ansatz.lvq;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.core.toolkit.partition.data.PartitionedTrainer;
import dev.ansatz.lvq.internal.Settings;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * The options that all LVQ trainers share. Trainers are immutable: each {@code with} method returns a changed copy.
 *
 * @param <T> the trainer itself
 */
public abstract sealed class LvqTrainer<T extends LvqTrainer<T>>
        implements Trainer<LabeledData, LvqModel>, PartitionedTrainer<PartitionedRows, LvqModel>
        permits Glvq, Gmlvq, Rslvq, ConstrainedGlvq, ConstrainedRslvq {
    final Settings settings;

    LvqTrainer(Settings settings) {
        this.settings = settings;
    }

    abstract T with(Consumer<Settings> change);

    @Override
    public final LvqModel fit(LabeledData data, Run run) {
        return fitPartitions(PartitionedRows.of(data, run), run);
    }

    /** Gives every class this many prototypes, which start at its k-means centres. The default is 1. */
    public T withPrototypesPerClass(int count) {
        Require.atLeast("prototypes", 1, count);
        return with(copy -> {
            copy.prototypesPerClass = count;
            copy.prototypesByClass = Map.of();
        });
    }

    /** Gives each class its own number of prototypes. The labels must be exactly those of the training data. */
    public T withPrototypesPerClass(Map<String, Integer> counts) {
        counts.forEach((label, count) -> Require.atLeast("prototypes of " + Messages.quote(label), 1, count));
        return with(copy -> copy.prototypesByClass = Collections.unmodifiableMap(new TreeMap<>(counts)));
    }

    /**
     * Starts from these prototypes, in their order, in place of k-means centres; they also settle the counts. In a
     * pipeline they are in the table's own units.
     */
    public T withStart(LabeledData prototypes) {
        return with(copy -> copy.start = prototypes);
    }

    /** Multiplies the cost of each row by the weight of its class. A class that is not named weighs 1. */
    public T withClassWeights(Map<String, Double> weights) {
        weights.forEach((label, weight) -> Require.positive("the weight of " + Messages.quote(label), weight));
        return with(copy -> {
            copy.classWeights = Collections.unmodifiableMap(new TreeMap<>(weights));
            copy.balanced = false;
            copy.automaticWeights = false;
        });
    }

    /** Sets whether every class counts the same, however rare it is. Either way it clears the class weights. */
    public T withBalancedClasses(boolean value) {
        return with(copy -> {
            copy.classWeights = Map.of();
            copy.balanced = value;
            copy.automaticWeights = false;
        });
    }

    /**
     * Goes back to the default weights. Every row weighs the same, but should the GLVQ family then miss most of a rare
     * class, it learns with balanced classes and shifts the prototypes to suit the real shares.
     */
    public T withAutomaticClassWeights() {
        return withBalancedClasses(false).with(copy -> copy.automaticWeights = true);
    }

    /** Sets the most L-BFGS iterations; with 0 the model is the start. The default is 100, or 2000 if constrained. */
    public T withMaxIterations(int count) {
        return with(copy -> copy.maxIterations = Require.atLeast("max-iterations", 0, count));
    }

    /** Sets the relative gain under which a fit has converged; with 0 it goes on while it can. The default is 1e-10. */
    public T withTolerance(double gain) {
        return with(copy -> copy.tolerance = Require.nonNegative("tolerance", gain));
    }

    /** Sets the seed of k-means, which runs for a class with several prototypes. The default is 0. */
    public T withSeed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /** Returns the number of prototypes in each class, unless they are given by label or as a start. */
    public int prototypesPerClass() {
        return settings.prototypesPerClass;
    }

    /** Returns the numbers of prototypes that were given by label. */
    public Map<String, Integer> prototypesByClass() {
        return settings.prototypesByClass;
    }

    /** Returns the prototypes to start from, if any were given. */
    public Optional<LabeledData> start() {
        return Optional.ofNullable(settings.start);
    }

    /** Returns the class weights that were given. */
    public Map<String, Double> classWeights() {
        return settings.classWeights;
    }

    /** Tells whether every class counts the same. */
    public boolean balancesClasses() {
        return settings.balanced;
    }

    /** Tells whether the class weights are left to the trainer. */
    public boolean hasAutomaticClassWeights() {
        return settings.automaticWeights;
    }

    /** Returns the most iterations. */
    public int maxIterations() {
        return settings.maxIterations;
    }

    /** Returns the relative gain under which a fit has converged. */
    public double tolerance() {
        return settings.tolerance;
    }

    /** Returns the seed. */
    public long seed() {
        return settings.seed;
    }
}
