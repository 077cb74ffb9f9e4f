package dev.ansatz.spiking;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Picture;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Groups;
import dev.ansatz.spiking.internal.PixelObjects;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * The regions of a picture, found by synchrony. Each pixel is a neuron whose input comes the sooner the brighter it is,
 * and similar neighbours set each other off almost at once. So a region fires together, at the time of its brightest
 * pixel. This is region growing: one weak spot in an edge joins two regions. A {@link Segmenter} chooses the
 * parameters, and may average blocks of pixels first; each block then counts as a pixel here. Instances are immutable.
 */
public final class Segmentation {
    private static final int LEVELS = 256;
    private static final double INPUT_DELAY = 1;
    private static final int BYTES_PER_PIXEL = 300;

    private final int block;
    private final double contrast;
    private final int[] times;
    private final int[] regions;
    private final PixelObjects objects;

    private Segmentation(int block, double contrast, int[] times, int[] regions, PixelObjects objects) {
        this.block = block;
        this.contrast = contrast;
        this.times = times;
        this.regions = regions;
        this.objects = objects;
    }

    /**
     * Segments a picture in which neighbours belong together if their whole grey values differ by at most the contrast.
     */
    public static Segmentation of(Picture picture, double contrast, Run run) {
        return of(picture, 1, Require.nonNegative("contrast", contrast), OptionalDouble.empty(), run);
    }

    /** Segments a picture whose pixels are the means of blocks of this side. The smallest area is in blocks. */
    static Segmentation of(Picture picture, int block, double contrast, OptionalDouble minArea, Run run) {
        int count = picture.pixels().rows();
        Memory.require("segmenting " + count + " pixels", (double) BYTES_PER_PIXEL * count);
        int[] levels = levels(picture);

        NetworkBuilder builder = Network.builder();
        Population pixels = builder.add(count, Neuron.defaults().withRefractory(1000));
        Population inputs = builder.add(LEVELS, Neuron.defaults());
        // A wave must cross the longest path within one millisecond, before the next grey level begins.
        double lateral = 0.5 / Integer.highestOneBit(Math.max(count, 1 << 15));
        BiPredicate<Integer, Integer> similar = similar(levels, contrast);
        builder.grid(pixels, picture.width(), Synapse.of(1, lateral), similar);
        Synapse input = Synapse.of(1, INPUT_DELAY);
        pixels.neurons().forEach(pixel -> builder.connect(inputs.neuron(levels[pixel]), pixel, input));

        Spikes brightestFirst = Spikes.of(
                IntStream.range(0, LEVELS)
                        .mapToDouble(level -> LEVELS - 1 - level)
                        .toArray(),
                inputs.neurons().toArray());
        Spikes spikes = builder.build()
                .simulate()
                .limitSpikes(count + LEVELS)
                .force(brightestFirst)
                .run(LEVELS + INPUT_DELAY, run);
        int[] times = new int[count];
        for (int spike = 0; spike < spikes.size(); spike++) {
            if (spikes.neuron(spike) < count) {
                times[spikes.neuron(spike)] = (int) spikes.time(spike);
            }
        }
        int[] regions = Groups.pieces(count, picture.width(), similar.and((one, other) -> times[one] == times[other]));
        return new Segmentation(block, contrast, times, regions, PixelObjects.of(regions, picture.width(), minArea));
    }

    static int[] levels(Picture picture) {
        return Arrays.stream(picture.grey().view().values())
                .mapToInt(grey -> (int) Math.rint(grey))
                .toArray();
    }

    static BiPredicate<Integer, Integer> similar(int[] levels, double contrast) {
        return (one, other) -> Math.abs(levels[one] - levels[other]) <= contrast;
    }

    /** Returns the side of the blocks that were averaged. */
    public int block() {
        return block;
    }

    /** Returns the largest step in grey between linked neighbours. */
    public double contrast() {
        return contrast;
    }

    /** Returns the millisecond in which each pixel fired, in reading order. Equally bright regions share one. */
    public int[] times() {
        return times.clone();
    }

    /** Returns each pixel's region: the pixels that set each other off, numbered from 0. */
    public int[] regions() {
        return regions.clone();
    }

    /**
     * Returns each pixel's object, numbered from 1, or 0 for none. The background is the region that holds at least
     * half of the picture's frame, and an object is a connected piece of what it leaves. Without a background each
     * region is an object. Parts under three pixels wide are dropped, and so are narrow rims along the frame and, by
     * default, specks under a tenth of the median area.
     */
    public int[] objects() {
        return objects.labels().clone();
    }

    /** Returns the number of objects. */
    public int objectCount() {
        return objects.count();
    }
}
