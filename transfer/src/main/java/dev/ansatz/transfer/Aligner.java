package dev.ansatz.transfer;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.transfer.internal.ScaleChoice;
import java.util.List;

/**
 * Finds the linear map under which the target's rows, as the centres of a Gaussian mixture, best explain the source's.
 * It searches over rotations and reflections in a few dimensions, extends the best to all dimensions, and refines the
 * winner with the paper's expectation-maximisation (EM). The two point clouds must have the same, asymmetric shape, in
 * any units. Trainers are immutable.
 *
 * <p>Blöbaum and Schulz, <cite>Transfer learning without given correspondences</cite>.
 */
public final class Aligner extends Configurable<Aligner> implements Trainer<Clouds, Alignment> {
    private static final Setting<Algorithm> ALGORITHM = Setting.choice(
                    "algorithm", Algorithm.class, "Our search over rotations, or the paper's EM as printed.")
            .withDefault(Algorithm.SEARCH);
    private static final Setting<Scale> SCALE = Setting.choice(
                    "scale",
                    Scale.class,
                    "Take both tables as they are, standardise their columns, or scale their rows to"
                            + " length 1; auto tries the others if the first gives a low confidence.")
            .withDefault(Scale.AUTO);
    private static final Setting<Integer> DIMENSIONS = Setting.integer(
                    "dimensions", 1, "The most dimensions of the shared space.")
            .withDefault(16);
    private static final Setting<Integer> RESTARTS = Setting.integer(
                    "restarts", 1, "The number of searches; the best result is kept.")
            .withDefault(3);
    private static final Setting<Boolean> AFFINE_START = Setting.toggle(
                    "affine-start",
                    "Also try to undo a linear distortion, or irrelevant columns of high variance; for few dimensions.")
            .withDefault(false);
    private static final Setting<Boolean> KERNEL_FORM = Setting.toggle(
                    "kernel-form", "Add a nonlinear correction to the map, from Gaussian kernels.")
            .withDefault(false);

    /** How the map is found. */
    public enum Algorithm {
        /** The search over rotations and reflections, followed by EM. */
        SEARCH,
        /** The paper's EM from the principal axes. It takes no side information, and is seldom right. */
        PAPER
    }

    /** How both clouds are scaled before they are compared. */
    public enum Scale {
        /** As they are, unless one of the other scales gives a clearly more confident fit. */
        AUTO,
        /** As they are: for columns that share one unit. */
        NONE,
        /** Each column to a standard deviation of 1: for columns with units of their own. */
        STANDARD,
        /**
         * Each row to a Euclidean length of 1: for rows whose size is an accident, such as counts of reads or words.
         */
        ROWS
    }

    private Aligner(Settings settings) {
        super(
                "align",
                settings,
                Aligner::new,
                List.of(ALGORITHM, SCALE, DIMENSIONS, RESTARTS, AFFINE_START, KERNEL_FORM, Setting.SEED));
    }

    /** Returns the trainer with three searches in at most 16 dimensions. */
    public static Aligner defaults() {
        return new Aligner(Settings.NONE);
    }

    /** Sets the algorithm. The default is {@link Algorithm#SEARCH}. */
    public Aligner withAlgorithm(Algorithm algorithm) {
        return with(ALGORITHM, algorithm);
    }

    /** Sets how both clouds are scaled. The default is {@link Scale#AUTO}. */
    public Aligner withScale(Scale scale) {
        return with(SCALE, scale);
    }

    /** Sets the most dimensions p of the shared space. It never has more than the rank of either cloud. */
    public Aligner withDimensions(int count) {
        return with(DIMENSIONS, count);
    }

    /** Sets the number of searches, each on a fresh sample of the rows. The best result is kept. */
    public Aligner withRestarts(int count) {
        return with(RESTARTS, count);
    }

    /**
     * Also tries initial maps that undo any linear distortion, or irrelevant columns of high variance. It helps in few
     * dimensions only.
     */
    public Aligner withAffineStart(boolean tried) {
        return with(AFFINE_START, tried);
    }

    /** Adds a nonlinear Nyström correction to the map. That improves a good linear map, but cannot find one. */
    public Aligner withKernelForm(boolean nonlinear) {
        return with(KERNEL_FORM, nonlinear);
    }

    /** Sets the seed of the samples and the initial maps. The default is 0. */
    public Aligner withSeed(long seed) {
        return with(Setting.SEED, seed);
    }

    /** Returns the algorithm. */
    public Algorithm algorithm() {
        return get(ALGORITHM);
    }

    /** Returns the scale that was asked for. */
    public Scale scale() {
        return get(SCALE);
    }

    /** Returns the most dimensions of the shared space. */
    public int dimensions() {
        return get(DIMENSIONS);
    }

    /** Returns the number of searches. */
    public int restarts() {
        return get(RESTARTS);
    }

    /** Returns whether affine initial maps are tried. */
    public boolean affineStart() {
        return get(AFFINE_START);
    }

    /** Returns whether the map gets a nonlinear correction. */
    public boolean kernelForm() {
        return get(KERNEL_FORM);
    }

    /** Returns the seed. */
    public long seed() {
        return get(Setting.SEED);
    }

    /**
     * Aligns the clouds. The report's history is the mean log-likelihood of the source during the EM refinement, and
     * its objective the mismatch. Its option {@code scale} is the scale that was used.
     */
    @Override
    public Alignment fit(Clouds clouds, Run run) {
        return ScaleChoice.fit(clouds, this, run);
    }
}
