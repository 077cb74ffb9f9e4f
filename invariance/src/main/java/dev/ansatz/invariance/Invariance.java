package dev.ansatz.invariance;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.invariance.internal.InvarianceMethod;
import dev.ansatz.invariance.internal.InvarianceSettings;
import dev.ansatz.invariance.internal.InvarianceTraining;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Learns a signature <i>y<sub>n</sub> = Σ<sub>i</sub> (w<sub>in</sub>·x)²</i> that is alike within each class. With a
 * target t for each class, and d the distance between two targets, it minimises <i>a · mean |y − t|² + 0.99 Σ max(1 −
 * d, 0)²</i>. Trainers are immutable.
 *
 * <p>Hocke and Martinetz, <cite>Learning transformation invariance for object recognition</cite>.
 */
public final class Invariance implements Trainer<LabeledData, InvarianceModel> {
    private final InvarianceSettings settings;

    /** What is done to a row before its signature is taken. */
    public enum FrontEnd {
        /** Partly whitens the first 100 principal scores, appends a constant, and scales the row to length 1. */
        PRINCIPAL,
        /** Nothing, as in the paper. Exact invariance needs this. */
        NONE
    }

    private Invariance(InvarianceSettings settings) {
        this.settings = settings;
    }

    /** Returns the trainer of 10 projections with 20 weight vectors each, behind the front end. */
    public static Invariance defaults() {
        return new Invariance(new InvarianceSettings());
    }

    /** Sets the length N of the signature. About the number of classes is best; 2 gives a picture. */
    public Invariance withProjections(int count) {
        return with(copy -> copy.projections = Require.atLeast("projections", 1, count));
    }

    /** Sets the number I of weight vectors in each projection. */
    public Invariance withVectors(int count) {
        return with(copy -> copy.vectors = Require.atLeast("vectors", 1, count));
    }

    /**
     * Sets the weight a of the spread within classes. The default is 5, or 150 with under half a projection for each
     * class.
     */
    public Invariance withTightness(double weight) {
        return with(copy -> copy.tightness = OptionalDouble.of(Require.positive("tightness", weight)));
    }

    /** Sets the front end. */
    public Invariance withFrontEnd(FrontEnd frontEnd) {
        return with(copy -> copy.frontEnd = Objects.requireNonNull(frontEnd));
    }

    /** Sets whether each image is first centred and set upright. Its background must be 0, and its ink above. */
    public Invariance withDeskew(boolean on) {
        return with(copy -> copy.deskews = on);
    }

    /** Sets whether each value is then replaced by its signed square root. */
    public Invariance withRoots(boolean on) {
        return with(copy -> copy.roots = on);
    }

    /** Sets the image's size, for deskewing and pictures. The default is what the file said, or else a square. */
    public Invariance withShape(ImageShape shape) {
        return with(copy -> copy.shape = Optional.of(shape));
    }

    /** Sets whether L-BFGS goes on with the spread alone, which makes the signature exact if the classes are orbits. */
    public Invariance withPolish(boolean on) {
        return with(copy -> copy.polishes = on);
    }

    /**
     * Sets the most iterations: up to 2000 rows those of L-BFGS, by default 1500, and else epochs of Adam, by default
     * 20.
     */
    public Invariance withMaxIterations(int count) {
        return with(copy -> copy.maxIterations = OptionalInt.of(Require.atLeast("max-iterations", 0, count)));
    }

    /**
     * Sets the relative gain under which L-BFGS has converged; with 0 it goes on while it can. The default is 1e-10.
     */
    public Invariance withTolerance(double gain) {
        return with(copy -> copy.tolerance = Require.nonNegative("tolerance", gain));
    }

    /** Sets the seed of the start and the batches. The default is 0. */
    public Invariance withSeed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /** Returns N. */
    public int projections() {
        return settings.projections;
    }

    /** Returns I. */
    public int vectors() {
        return settings.vectors;
    }

    /** Returns a, if it was given. */
    public OptionalDouble tightness() {
        return settings.tightness;
    }

    /** Returns the front end. */
    public FrontEnd frontEnd() {
        return settings.frontEnd;
    }

    /** Tells whether images are set upright. */
    public boolean deskew() {
        return settings.deskews;
    }

    /** Tells whether square roots are taken. */
    public boolean roots() {
        return settings.roots;
    }

    /** Returns the image's size, if it was given. */
    public Optional<ImageShape> shape() {
        return settings.shape;
    }

    /** Tells whether the fit ends with the polish. */
    public boolean polish() {
        return settings.polishes;
    }

    /** Returns the most iterations, if they were given. */
    public OptionalInt maxIterations() {
        return settings.maxIterations;
    }

    /** Returns the relative gain under which L-BFGS has converged. */
    public double tolerance() {
        return settings.tolerance;
    }

    /** Returns the seed. */
    public long seed() {
        return settings.seed;
    }

    @Override
    public InvarianceModel fit(LabeledData data, Run run) {
        return new InvarianceTraining(data, settings, run).fit(new InvarianceMethod().startReport(this));
    }

    private Invariance with(Consumer<InvarianceSettings> change) {
        return new Invariance(settings.with(change));
    }

    @Override
    public Scaling preferredScaling() {
        return Scaling.NONE;
    }
}
