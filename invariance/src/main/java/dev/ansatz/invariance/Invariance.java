package dev.ansatz.invariance;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.invariance.internal.InvarianceTraining;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * Learns a signature that varies little within each class. Entry n of the signature of a row x is <i>y<sub>n</sub> =
 * Σ<sub>i</sub> (w<sub>in</sub>·x)²</i>, with the weight vectors w<sub>in</sub>. Each class has a learned target t.
 * With d the distance between two targets and a the tightness, the fit minimises <i>a · mean |y − t|² + 0.99 Σ max(1 −
 * d, 0)²</i>. Trainers are immutable.
 *
 * <p>Hocke and Martinetz, <cite>Learning transformation invariance for object recognition</cite>.
 */
public final class Invariance extends Configurable<Invariance> implements Trainer<LabeledData, InvarianceModel> {
    private static final Setting<Integer> PROJECTIONS = Setting.integer(
                    "projections", 1, "Length of the signature: about the number of classes, or 2 for a scatter plot.")
            .withDefault(10);
    private static final Setting<Integer> VECTORS =
            Setting.integer("vectors", 1, "Weight vectors in each projection.").withDefault(20);
    private static final Setting<Double> TIGHTNESS = Setting.real(
            "tightness", Require::positive, "Weight of the scatter within classes against the distance between them.");
    private static final Setting<FrontEnd> FRONT_END = Setting.choice(
                    "front-end", FrontEnd.class, "Partly whiten the rows, or take them as they are.")
            .withDefault(FrontEnd.PRINCIPAL);
    private static final Setting<Boolean> DESKEW =
            Setting.toggle("deskew", "Centre each image and set it upright.").withDefault(false);
    private static final Setting<Boolean> ROOTS =
            Setting.toggle("roots", "Take the square root of each value.").withDefault(false);
    private static final Setting<Boolean> POLISH = Setting.toggle(
                    "polish",
                    "Finally minimise the scatter within classes alone, for classes that are orbits of a group.")
            .withDefault(false);
    private static final Setting<Integer> MAX_ITERATIONS = Setting.integer(
            "max-iterations", 0, "Up to 2000 rows, iterations of L-BFGS (1500); else epochs of Adam (20).");
    private static final Setting<Double> TOLERANCE = Setting.real(
                    "tolerance",
                    Require::nonNegative,
                    "Stop L-BFGS when the relative decrease of the cost is smaller; 0 continues while it decreases.")
            .withDefault(1e-10);

    /** The preprocessing of a row before its signature is computed. */
    public enum FrontEnd {
        /** Partly whitens the first 100 principal scores, appends a constant, and scales the row to length 1. */
        PRINCIPAL,
        /** Nothing, as in the paper. Exact invariance needs this. */
        NONE
    }

    private Invariance(Settings settings) {
        super(
                "invariance",
                settings,
                Invariance::new,
                List.of(
                        PROJECTIONS,
                        VECTORS,
                        TIGHTNESS,
                        FRONT_END,
                        DESKEW,
                        ROOTS,
                        GroupSignature.SHAPE,
                        POLISH,
                        MAX_ITERATIONS,
                        TOLERANCE,
                        Setting.SEED));
    }

    /** Returns the trainer of 10 projections with 20 weight vectors each, behind the front end. */
    public static Invariance defaults() {
        return new Invariance(Settings.NONE);
    }

    /** Sets the length N of the signature. About the number of classes is best; 2 gives a scatter plot. */
    public Invariance withProjections(int count) {
        return with(PROJECTIONS, count);
    }

    /** Sets the number I of weight vectors in each projection. */
    public Invariance withVectors(int count) {
        return with(VECTORS, count);
    }

    /**
     * Sets the weight a of the within-class scatter. The default is 5, or 150 if there are more than twice as many
     * classes as projections.
     */
    public Invariance withTightness(double weight) {
        return with(TIGHTNESS, weight);
    }

    /** Sets the front end. */
    public Invariance withFrontEnd(FrontEnd frontEnd) {
        return with(FRONT_END, frontEnd);
    }

    /** Sets whether each image is first centred and set upright. Its background must be 0, and its ink above. */
    public Invariance withDeskew(boolean on) {
        return with(DESKEW, on);
    }

    /** Sets whether each value is then replaced by its signed square root. */
    public Invariance withRoots(boolean on) {
        return with(ROOTS, on);
    }

    /** Sets the image's size, for deskewing and figures. The default is what the file said, or else a square. */
    public Invariance withShape(ImageShape shape) {
        return with(GroupSignature.SHAPE, shape);
    }

    /**
     * Sets whether L-BFGS finally minimises the within-class scatter alone. If the classes are orbits of a group, that
     * makes the signature exactly invariant.
     */
    public Invariance withPolish(boolean on) {
        return with(POLISH, on);
    }

    /**
     * Sets the maximum number of iterations. Up to 2000 rows they are those of L-BFGS, by default 1500. For more rows
     * they are epochs of Adam, by default 20.
     */
    public Invariance withMaxIterations(int count) {
        return with(MAX_ITERATIONS, count);
    }

    /**
     * Sets the relative decrease of the cost below which L-BFGS has converged. The default is 1e-10; with 0 it
     * continues while the cost decreases.
     */
    public Invariance withTolerance(double decrease) {
        return with(TOLERANCE, decrease);
    }

    /** Sets the seed of the initial parameters and the mini-batches. The default is 0. */
    public Invariance withSeed(long seed) {
        return with(Setting.SEED, seed);
    }

    /** Returns the length of the signature. */
    public int projections() {
        return get(PROJECTIONS);
    }

    /** Returns the number of weight vectors in each projection. */
    public int vectors() {
        return get(VECTORS);
    }

    /** Returns the weight of the within-class scatter, if it was given. */
    public OptionalDouble tightness() {
        return findReal(TIGHTNESS);
    }

    /** Returns the front end. */
    public FrontEnd frontEnd() {
        return get(FRONT_END);
    }

    /** Tells whether images are set upright. */
    public boolean deskew() {
        return get(DESKEW);
    }

    /** Tells whether square roots are taken. */
    public boolean roots() {
        return get(ROOTS);
    }

    /** Returns the image's size, if it was given. */
    public Optional<ImageShape> shape() {
        return find(GroupSignature.SHAPE);
    }

    /** Tells whether the fit finally minimises the within-class scatter alone. */
    public boolean polish() {
        return get(POLISH);
    }

    /** Returns the maximum number of iterations, if it was given. */
    public OptionalInt maxIterations() {
        return findInteger(MAX_ITERATIONS);
    }

    /** Returns the relative decrease of the cost below which L-BFGS has converged. */
    public double tolerance() {
        return get(TOLERANCE);
    }

    /** Returns the seed. */
    public long seed() {
        return get(Setting.SEED);
    }

    @Override
    public InvarianceModel fit(LabeledData data, Run run) {
        return new InvarianceTraining(data, this, run).fit();
    }

    @Override
    public Scaling preferredScaling() {
        return Scaling.NONE;
    }
}
