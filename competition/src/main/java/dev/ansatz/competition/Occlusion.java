package dev.ansatz.competition;

import dev.ansatz.competition.internal.OccludedImages;
import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Measures how robust any transformer's features are to occlusion. Images are shrunk to 12 x 12, whitened, and split
 * into their positive and negative parts. The transformer learns from the first 20,000 clean ones, and a linear
 * discriminant from the codes of the first 10,000. Test images then lose pixels at random. Instances are immutable.
 */
public final class Occlusion extends Configurable<Occlusion> {
    private static final Setting<List<Double>> LEVELS = Setting.<List<Double>>text(
                    "levels",
                    "SHARES",
                    "The shares of pixels to drop.",
                    shares -> shares.stream().map(NumberText::shortest).collect(Collectors.joining(",")),
                    text -> Arrays.stream(text.split(","))
                            .map(NumberText::parseReal)
                            .toList())
            .checkedBy(shares -> {
                Require.atLeast("the number of levels", 1, shares.size());
                shares.forEach(share -> Require.share("a level", share));
            })
            .withDefault(List.of(0.0, 0.2, 0.4, 0.6));
    private static final Setting<Stage> STAGE =
            Setting.choice("stage", Stage.class, "Which pixels are dropped.").withDefault(Stage.SHRUNK);

    /** Which pixels are set to 0. It matters more than the transformer does. */
    public enum Stage {
        /** Those of the image as it is given. */
        ORIGINAL,
        /** Those of the image after shrinking to 12 x 12. */
        SHRUNK,
        /** Those after the whitening. */
        WHITENED
    }

    private Occlusion(Settings settings) {
        super("occlusion", settings, Occlusion::new, List.of(LEVELS, STAGE, Setting.SEED));
    }

    /** Returns the benchmark that drops 0, 20, 40 and 60 % of the shrunk pixels. */
    public static Occlusion defaults() {
        return new Occlusion(Settings.NONE);
    }

    /** Sets the shares of pixels to drop. */
    public Occlusion withLevels(double... shares) {
        return with(LEVELS, Arrays.stream(shares).boxed().toList());
    }

    /** Sets which pixels are dropped. */
    public Occlusion withStage(Stage value) {
        return with(STAGE, value);
    }

    /** Sets the seed of the masks, which are the same for every transformer. */
    public Occlusion withSeed(long value) {
        return with(Setting.SEED, value);
    }

    /** Returns the shares of pixels to drop. */
    public List<Double> levels() {
        return get(LEVELS);
    }

    /**
     * Returns the accuracy at each level.
     *
     * @throws DataException if the rows are no images: square, or of a size that their file gave
     */
    public double[] accuracies(
            Trainer<UnlabeledData, ? extends VectorTransformer> trainer, LabeledData train, LabeledData test, Run run) {
        OccludedImages images = new OccludedImages(train, test, levels(), get(STAGE), get(Setting.SEED), run);
        VectorTransformer detectors = trainer.fit(images.training(OccludedImages.MOST_ROWS), run);
        return images.accuracies(rows -> detectors.transform(rows, run));
    }
}
