package dev.ansatz.competition;

import dev.ansatz.competition.internal.OccludedImages;
import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.toolkit.Require;
import java.util.Arrays;
import java.util.List;

/**
 * How well any transformer's features bear missing pixels. Images are shrunk to 12 x 12, whitened, and split into their
 * positive and negative parts. The transformer learns from the first 20,000 clean ones, and a linear discriminant from
 * the codes of the first 10,000. Test images then lose pixels at random. Instances are immutable.
 */
public final class Occlusion {
    private static final Occlusion DEFAULTS = new Occlusion(List.of(0.0, 0.2, 0.4, 0.6), Stage.SHRUNK, 0);

    private final List<Double> levels;
    private final Stage stage;
    private final long seed;

    /** Which pixels are set to 0. It matters more than the transformer does. */
    public enum Stage {
        /** Those of the image as it is given. */
        ORIGINAL,
        /** Those of 12 x 12. */
        SHRUNK,
        /** Those after the whitening. */
        WHITENED
    }

    private Occlusion(List<Double> levels, Stage stage, long seed) {
        this.levels = levels;
        this.stage = stage;
        this.seed = seed;
    }

    /** Returns the benchmark that drops 0, 20, 40 and 60 % of the shrunk pixels. */
    public static Occlusion defaults() {
        return DEFAULTS;
    }

    /** Sets the shares of pixels to drop. */
    public Occlusion withLevels(double... shares) {
        Require.atLeast("the number of levels", 1, shares.length);
        return new Occlusion(
                Arrays.stream(shares)
                        .mapToObj(share -> Require.share("a level", share))
                        .toList(),
                stage,
                seed);
    }

    /** Sets which pixels are dropped. */
    public Occlusion withStage(Stage value) {
        return new Occlusion(levels, value, seed);
    }

    /** Sets the seed of the masks, which are the same for every transformer. */
    public Occlusion withSeed(long value) {
        return new Occlusion(levels, stage, value);
    }

    /** Returns the shares of pixels to drop. */
    public List<Double> levels() {
        return levels;
    }

    /**
     * Returns the accuracy at each level.
     *
     * @throws DataException if the rows are no images: square, or of a size that their file gave
     */
    public double[] accuracies(
            Trainer<UnlabeledData, ? extends VectorTransformer> trainer, LabeledData train, LabeledData test, Run run) {
        OccludedImages images = new OccludedImages(train, test, levels, stage, seed, run);
        VectorTransformer detectors = trainer.fit(images.training(OccludedImages.MOST_ROWS), run);
        return images.accuracies(rows -> detectors.transform(rows, run));
    }
}
