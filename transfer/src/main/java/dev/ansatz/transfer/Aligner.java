package dev.ansatz.transfer;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.transfer.internal.AlignerSettings;
import dev.ansatz.transfer.internal.ScaleChoice;
import java.util.Objects;

/**
 * Finds the linear map under which the target's rows, as the centres of Gaussians, best explain the source's. It
 * searches over rotations and reflections in a few dimensions, grows the best to all dimensions, and polishes the
 * winner with the paper's EM. It needs clouds of one lopsided shape, in any units. Trainers are immutable.
 *
 * <p>Blöbaum and Schulz, <cite>Transfer learning without given correspondences</cite>.
 */
public final class Aligner implements Trainer<Clouds, Alignment> {
    private static final Aligner DEFAULTS =
            new Aligner(new AlignerSettings(Algorithm.SEARCH, Scale.AUTO, 16, 3, false, false, 0));

    private final AlignerSettings settings;

    /** How the map is found. */
    public enum Algorithm {
        /** Search, growth and polish. */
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

    private Aligner(AlignerSettings settings) {
        this.settings = settings;
    }

    /** Returns the trainer with three searches in at most 16 dimensions. */
    public static Aligner defaults() {
        return DEFAULTS;
    }

    /** Sets the algorithm. */
    public Aligner withAlgorithm(Algorithm algorithm) {
        return new Aligner(new AlignerSettings(
                Objects.requireNonNull(algorithm),
                settings.scale(),
                settings.dimensions(),
                settings.searches(),
                settings.affineStart(),
                settings.kernelForm(),
                settings.seed()));
    }

    /** Sets the scale. The default is {@link Scale#AUTO}. */
    public Aligner withScale(Scale scale) {
        return new Aligner(new AlignerSettings(
                settings.algorithm(),
                Objects.requireNonNull(scale),
                settings.dimensions(),
                settings.searches(),
                settings.affineStart(),
                settings.kernelForm(),
                settings.seed()));
    }

    /** Sets the most dimensions p of the shared space. It never has more than the rank of either cloud. */
    public Aligner withDimensions(int count) {
        return new Aligner(new AlignerSettings(
                settings.algorithm(),
                settings.scale(),
                Require.atLeast("dimensions", 1, count),
                settings.searches(),
                settings.affineStart(),
                settings.kernelForm(),
                settings.seed()));
    }

    /** Sets how many searches, each on a fresh sample, compete. */
    public Aligner withRestarts(int count) {
        return new Aligner(new AlignerSettings(
                settings.algorithm(),
                settings.scale(),
                settings.dimensions(),
                Require.atLeast("restarts", 1, count),
                settings.affineStart(),
                settings.kernelForm(),
                settings.seed()));
    }

    /**
     * Also tries starts that undo any linear distortion, or loud irrelevant columns. It helps in few dimensions only.
     */
    public Aligner withAffineStart(boolean tried) {
        return new Aligner(new AlignerSettings(
                settings.algorithm(),
                settings.scale(),
                settings.dimensions(),
                settings.searches(),
                tried,
                settings.kernelForm(),
                settings.seed()));
    }

    /** Lets the polish bend the map. That mends a good linear start, but cannot find one. */
    public Aligner withKernelForm(boolean bent) {
        return new Aligner(new AlignerSettings(
                settings.algorithm(),
                settings.scale(),
                settings.dimensions(),
                settings.searches(),
                settings.affineStart(),
                bent,
                settings.seed()));
    }

    /** Sets the seed of the samples and starts. The default is 0. */
    public Aligner withSeed(long seed) {
        return new Aligner(new AlignerSettings(
                settings.algorithm(),
                settings.scale(),
                settings.dimensions(),
                settings.searches(),
                settings.affineStart(),
                settings.kernelForm(),
                seed));
    }

    /**
     * The report's history is the mean log-likelihood of the source during the polish, and its objective the mismatch.
     * Its option {@code scale} is the scale that was used.
     */
    @Override
    public Alignment fit(Clouds clouds, Run run) {
        return ScaleChoice.fit(clouds, settings, run);
    }
}
