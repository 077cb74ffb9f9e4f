package dev.ansatz.lvq;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.model.ObservedValuesTrainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.core.toolkit.partition.data.PartitionedTrainer;
import dev.ansatz.core.toolkit.partition.data.RowPartition;
import dev.ansatz.core.toolkit.solve.TrainingData;
import dev.ansatz.lvq.internal.ClassWeighting;
import dev.ansatz.lvq.internal.PrototypeCounts;
import dev.ansatz.lvq.internal.TrainingRows;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The options that all LVQ trainers share. Trainers are immutable: each {@code with} method returns a changed copy. The
 * rows may hold NaN for a missing value; their distances are then measured over the values that they have.
 *
 * @param <T> the trainer itself
 */
public abstract sealed class LvqTrainer<T extends LvqTrainer<T>> extends Configurable<T>
        implements Trainer<LabeledData, LvqModel>, PartitionedTrainer<PartitionedRows, LvqModel>, ObservedValuesTrainer
        permits Glvq, Gmlvq, Lgmlvq, Grlvq, Rslvq, ConstrainedGlvq, ConstrainedRslvq {
    static final Setting<Double> BETA = Setting.real(
                    "beta",
                    Require::nonNegative,
                    "Slope of the sigmoid applied to the margin; 0 takes the margin itself.")
            .withDefault(10.0);
    static final Setting<Integer> RANK =
            Setting.integer("rank", 1, "Dimensions of the learned projection; auto keeps all in which the rows vary.");
    static final Setting<Double> PENALTY = Setting.real(
            "penalty",
            Require::nonNegative,
            "Weight of the penalty that draws the learned distance towards the Euclidean one; 0 for none.");
    static final Setting<Boolean> NULL_SPACE_CORRECTION = Setting.toggle(
                    "null-space-correction", "Give no relevance to directions in which the training rows do not vary.")
            .withDefault(true);
    static final Setting<Double> ALPHA = Setting.real(
                    "alpha",
                    Require::nonNegative,
                    "Weight of the penalty for misclassified rows; 0 gives the class means.")
            .withDefault(15.0);
    static final Setting<Double> SIGMA =
            Setting.real("sigma", Require::positive, "Width of the prototypes' Gaussians, in the units after scaling.");
    static final Setting<Double> SMOOTHING = Setting.real(
                    "smoothing", Require::positive, "Final width of the smoothed hinge loss.")
            .withDefault(1e-5);

    private static final Setting<PrototypeCounts> PROTOTYPES = Setting.text(
                    "prototypes",
                    "N|LABEL=N,...",
                    "Prototypes for each class, or a count by label.",
                    PrototypeCounts::toString,
                    PrototypeCounts::parse)
            .withDefault(new PrototypeCounts(1, Map.of()));
    private static final Setting<ClassWeighting> CLASS_WEIGHTS = Setting.text(
                    "class-weights",
                    "auto|none|balanced|LABEL=X,...",
                    "Weight of each class's rows in the cost; auto balances them if a rare class is mostly missed.",
                    ClassWeighting::toString,
                    ClassWeighting::parse)
            .withDefault(new ClassWeighting(ClassWeighting.Mode.AUTO, Map.of()));
    private static final Setting<LabeledData> START = Setting.text(
            "start",
            "FILE",
            "Initial prototypes, in the CSV layout that 'ansatz show' exports.",
            start -> start.size() + " given",
            file -> Tables.read(Path.of(file)).labeled("label"));
    private static final Setting<Integer> MAX_ITERATIONS = Setting.integer(
                    "max-iterations", 0, "Maximum number of L-BFGS iterations.")
            .withDefault(100);
    private static final Setting<Double> TOLERANCE = Setting.real(
                    "tolerance",
                    Require::nonNegative,
                    "Stop when the relative decrease of the cost is smaller; 0 continues while it decreases.")
            .withDefault(1e-10);

    /** The defaults of the constrained methods, which divide their iterations among four widths of the hinge. */
    static final Settings CONSTRAINED = Settings.NONE.with(MAX_ITERATIONS, 2000);

    LvqTrainer(String methodName, Settings settings, Function<Settings, T> constructor, Setting<?>... own) {
        super(
                methodName,
                settings,
                constructor,
                Stream.<Setting<?>>concat(
                                Stream.of(own),
                                Stream.of(PROTOTYPES, CLASS_WEIGHTS, START, MAX_ITERATIONS, TOLERANCE, Setting.SEED))
                        .toList());
    }

    @Override
    public final LvqModel fit(LabeledData data, Run run) {
        TrainingData.requireShape(data.features());
        TrainingData.requireTwoClasses(data);
        if (data.features().isSparse() && takesSparse() && !Matrices.hasMissing(data.features())) {
            return fitRows(new TrainingRows(data), run);
        }
        RowPartition all = new RowPartition(
                data.features().view(),
                data.classIndices(),
                IntStream.range(0, data.size()).toArray());
        return fitPartitions(
                new PartitionedRows(
                        Partitions.local(List.of(all), run), data.space(), data.classes(), Integer.MAX_VALUE),
                run);
    }

    @Override
    public final LvqModel fitPartitions(PartitionedRows data, Run run) {
        return fitRows(new TrainingRows(data), run);
    }

    abstract LvqModel fitRows(TrainingRows rows, Run run);

    /** Gives every class this many prototypes, which start at its k-means centres. The default is 1. */
    public T withPrototypesPerClass(int count) {
        return with(PROTOTYPES, new PrototypeCounts(count, Map.of()));
    }

    /** Gives each class its own number of prototypes. The labels must be exactly those of the training data. */
    public T withPrototypesPerClass(Map<String, Integer> counts) {
        return with(PROTOTYPES, new PrototypeCounts(prototypesPerClass(), counts));
    }

    /**
     * Sets the initial prototypes, in place of k-means centres. Their order and their number in each class are kept. In
     * a pipeline they are in the table's own units.
     */
    public T withStart(LabeledData prototypes) {
        return with(START, prototypes);
    }

    /** Multiplies the cost of each row by the weight of its class. A class that is not named weighs 1. */
    public T withClassWeights(Map<String, Double> weights) {
        return with(CLASS_WEIGHTS, new ClassWeighting(ClassWeighting.Mode.GIVEN, weights));
    }

    /** Sets whether every class counts the same, however rare it is. Either way it clears the class weights. */
    public T withBalancedClasses(boolean value) {
        return value
                ? with(CLASS_WEIGHTS, new ClassWeighting(ClassWeighting.Mode.BALANCED, Map.of()))
                : withClassWeights(Map.of());
    }

    /**
     * Restores the default class weights. Every row then has weight 1, but if a method of the GLVQ family misses most
     * of a rare class, it is refitted with balanced classes and corrected for the class priors.
     */
    public T withAutomaticClassWeights() {
        return without(CLASS_WEIGHTS);
    }

    /**
     * Sets the maximum number of L-BFGS iterations; with 0 the model has the initial prototypes. The default is 100, or
     * 2000 for the constrained methods.
     */
    public T withMaxIterations(int count) {
        return with(MAX_ITERATIONS, count);
    }

    /**
     * Sets the relative decrease of the cost below which a fit has converged. The default is 1e-10; with 0 the fit
     * continues while the cost decreases.
     */
    public T withTolerance(double decrease) {
        return with(TOLERANCE, decrease);
    }

    /** Sets the seed of k-means, which runs for a class with several prototypes. The default is 0. */
    public T withSeed(long seed) {
        return with(Setting.SEED, seed);
    }

    /** Returns the number of prototypes in each class, unless they are given by label or as a start. */
    public int prototypesPerClass() {
        return get(PROTOTYPES).perClass();
    }

    /** Returns the numbers of prototypes that were given by label. */
    public Map<String, Integer> prototypesByClass() {
        return get(PROTOTYPES).byClass();
    }

    /** Returns the prototypes to start from, if any were given. */
    public Optional<LabeledData> start() {
        return find(START);
    }

    /** Returns the class weights that were given. */
    public Map<String, Double> classWeights() {
        return get(CLASS_WEIGHTS).given();
    }

    /** Tells whether every class counts the same. */
    public boolean balancesClasses() {
        return get(CLASS_WEIGHTS).mode() == ClassWeighting.Mode.BALANCED;
    }

    /** Tells whether the class weights are left to the trainer. */
    public boolean hasAutomaticClassWeights() {
        return get(CLASS_WEIGHTS).mode() == ClassWeighting.Mode.AUTO;
    }

    /** Returns the maximum number of iterations. */
    public int maxIterations() {
        return get(MAX_ITERATIONS);
    }

    /** Returns the relative decrease of the cost below which a fit has converged. */
    public double tolerance() {
        return get(TOLERANCE);
    }

    /** Returns the seed. */
    public long seed() {
        return get(Setting.SEED);
    }
}
