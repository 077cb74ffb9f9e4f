package dev.ansatz.spiking;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Picture;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Groups;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.spiking.internal.PixelObjects;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * Finds the objects in a picture by a {@link Segmentation} whose parameters it derives from the picture. Instances
 * are immutable.
 *
 * <p>The contrast is twice the median step in grey between neighbours. In Gaussian noise that links four pairs in five,
 * well above the half at which a region holds together. Averaging blocks lowers the noise, and so the contrast, but
 * loses small objects. So each block size is tried, and the finest of those with the most stable objects is taken: an
 * object is stable if it stays the same at one and a half times the contrast.
 */
public final class Segmenter extends Configurable<Segmenter> {
    private static final Setting<Integer> BLOCK =
            Setting.integer("block", 1, "For option `image`: average blocks of this side first, against noise.");
    private static final Setting<Double> CONTRAST = Setting.real(
            "contrast", Require::nonNegative, "For option `image`: the largest step in grey, of 255, within a region.");
    private static final Setting<Integer> MIN_AREA = Setting.integer(
            "min-area", 0, "For option `image`: the pixels of the smallest object; auto is a tenth of the median.");

    /** Below this, the rounding of a smooth slope to whole grey values would cut it up. */
    private static final double LEAST_CONTRAST = 2;
    /** A step of a quarter of the range is an edge, however common it is. */
    private static final double MOST_CONTRAST = 64;

    private static final double CONTRAST_MARGIN = 1.5;
    private static final int FEWEST_BLOCKS_ACROSS = 24;
    private static final int MOST_BLOCKS = 1 << 19;

    private Segmenter(Settings settings) {
        super("segmentation", settings, Segmenter::new, List.of(BLOCK, CONTRAST, MIN_AREA));
    }

    /** Returns the segmenter that derives all its parameters. */
    public static Segmenter defaults() {
        return new Segmenter(Settings.NONE);
    }

    /** Sets the side of the blocks of pixels that are averaged first. */
    public Segmenter withBlock(int side) {
        return with(BLOCK, side);
    }

    /** Sets the largest step in grey, of 255, between neighbours of one region. */
    public Segmenter withContrast(double step) {
        return with(CONTRAST, step);
    }

    /** Sets the area of the smallest object, in pixels. By default it is a tenth of the median area. */
    public Segmenter withMinArea(int pixels) {
        return with(MIN_AREA, pixels);
    }

    /** Segments a picture. The result has an entry for each block. */
    public Segmentation segment(Picture picture, Run run) {
        int block = find(BLOCK).orElseGet(() -> mostStableBlock(picture, run));
        Picture blocks = picture.blockMeans(block);
        return Segmentation.of(blocks, block, contrastFor(blocks), minBlocks(block), run);
    }

    private int mostStableBlock(Picture picture, Run run) {
        int shortSide = Math.min(picture.width(), picture.height());
        int first = 1;
        while (picture.pixels().rows() / first / first > MOST_BLOCKS && coarser(first) <= shortSide) {
            first = coarser(first);
        }
        int best = first;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int block = first; shortSide / block >= FEWEST_BLOCKS_ACROSS; block = coarser(block)) {
            run.checkCancelled();
            double score = stability(picture.blockMeans(block), minBlocks(block));
            if (score > bestScore) {
                bestScore = score;
                best = block;
            }
        }
        return best;
    }

    /** Steps through 1, 2, 3, 4, 6, 8, 12 and so on. */
    private static int coarser(int block) {
        return block + Math.max(1, Integer.highestOneBit(block) / 2);
    }

    /** Returns the number of stable objects less that of the others, which is averaged over the two contrasts. */
    private double stability(Picture blocks, OptionalDouble minArea) {
        int[] levels = Segmentation.levels(blocks);
        double contrast = contrastFor(blocks);
        PixelObjects strict = objects(levels, blocks.width(), contrast, minArea);
        PixelObjects lenient = objects(levels, blocks.width(), Math.ceil(CONTRAST_MARGIN * contrast), minArea);
        return 2 * strict.sharedWith(lenient) - (strict.count() + lenient.count()) / 2.0;
    }

    /** The regions that would fire together are connected components, so the search need not simulate them. */
    private static PixelObjects objects(int[] levels, int width, double contrast, OptionalDouble minArea) {
        return PixelObjects.of(
                Groups.pieces(levels.length, width, Segmentation.similar(levels, contrast)), width, minArea);
    }

    private OptionalDouble minBlocks(int block) {
        return findInteger(MIN_AREA).stream()
                .mapToDouble(pixels -> (double) pixels / block / block)
                .findFirst();
    }

    private double contrastFor(Picture blocks) {
        return find(CONTRAST)
                .orElseGet(() -> Math.max(LEAST_CONTRAST, Math.min(MOST_CONTRAST, Math.ceil(2 * medianStep(blocks)))));
    }

    private static double medianStep(Picture blocks) {
        double[] grey = blocks.grey().view().values();
        int width = blocks.width();
        double[] steps = IntStream.range(0, 2 * grey.length)
                .filter(link -> link % 2 == 0 ? link / 2 % width > 0 : link / 2 >= width)
                .mapToDouble(link -> Math.abs(grey[link / 2] - grey[link / 2 - (link % 2 == 0 ? 1 : width)]))
                .toArray();
        return steps.length == 0 ? 0 : Statistics.median(steps);
    }
}
