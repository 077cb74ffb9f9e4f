package dev.ansatz.competition;

import dev.ansatz.competition.internal.DetectorSettings;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * The options that all feature detectors share. Kermani Kolankeh, Teichmann and Hamker (2015), <cite>Role of
 * competition in robustness under loss of information in feature detectors</cite>. Instances are immutable.
 *
 * @param <T> the trainer's own class
 */
public abstract sealed class DetectorTrainer<T extends DetectorTrainer<T>>
        implements Trainer<UnlabeledData, FeatureDetectors> permits Pcbc, Hebbian, SparseNmf, FastIca {
    final DetectorSettings settings;

    DetectorTrainer(DetectorSettings settings) {
        this.settings = settings;
    }

    /** Sets the number of detectors. The default is one for each input, up to 288. */
    public T withComponents(int count) {
        return with(copy -> copy.components = OptionalInt.of(Require.atLeast("components", 1, count)));
    }

    /** Sets the most passes over the rows. */
    public T withMaxIterations(int passes) {
        return with(copy -> copy.maxIterations = OptionalInt.of(Require.atLeast("maxIterations", 1, passes)));
    }

    /**
     * Sets whether each value becomes two inputs, its positive and its negative part. That makes any data non-negative.
     */
    public T withSplitSigns(boolean split) {
        return with(copy -> copy.splitSigns = split);
    }

    /** Says that a row is an image of this size, for drawing. By default a square number of features is one. */
    public T withShape(ImageShape shape) {
        return with(copy -> copy.shape = Optional.of(shape));
    }

    /** Sets the seed of the start and of the order of the rows. */
    public T withSeed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /** Returns the number of detectors, if it is set. */
    public OptionalInt components() {
        return settings.components;
    }

    /** Returns the most passes, if that is set. */
    public OptionalInt maxIterations() {
        return settings.maxIterations;
    }

    /** Tells whether each value becomes two inputs. */
    public boolean splitSigns() {
        return settings.splitSigns;
    }

    /** Returns the size of the images, if it is set. */
    public Optional<ImageShape> shape() {
        return settings.shape;
    }

    /** Returns the seed. */
    public long seed() {
        return settings.seed;
    }

    abstract T with(Consumer<DetectorSettings> change);

    @Override
    public Scaling preferredScaling() {
        return Scaling.NONE;
    }
}
