package dev.ansatz.spiking;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Picture;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Groups;
import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * The regions of a picture, found by synchrony. Each pixel is a neuron whose input comes the sooner the brighter it is,
 * and similar neighbours set each other off almost at once. So a region fires together, at the time of its brightest
 * pixel. This is region growing: one weak spot in an edge joins two regions. Instances are immutable.
 */
public final class Segmentation {
    private static final int LEVELS = 256;
    private static final double INPUT_DELAY = 1;
    private static final int BYTES_PER_PIXEL = 300;

    private final int[] times;
    private final int[] regions;

    private Segmentation(int[] times, int[] regions) {
        this.times = times;
        this.regions = regions;
    }

    /**
     * Segments a picture in which neighbours belong together if their whole grey values differ by at most the contrast.
     */
    public static Segmentation of(Picture picture, double contrast, Run run) {
        Require.nonNegative("contrast", contrast);
        int count = picture.pixels().rows();
        Memory.require("segmenting " + count + " pixels", (double) BYTES_PER_PIXEL * count);
        int[] levels = Arrays.stream(picture.grey().view().values())
                .mapToInt(grey -> (int) Math.rint(grey))
                .toArray();

        NetworkBuilder builder = Network.builder();
        Population pixels = builder.add(count, Neuron.defaults().withRefractory(1000));
        Population inputs = builder.add(LEVELS, Neuron.defaults());
        // A wave must cross the longest path within one millisecond, before the next grey level begins.
        double lateral = 0.5 / Integer.highestOneBit(Math.max(count, 1 << 15));
        BiPredicate<Integer, Integer> similar = (one, other) -> Math.abs(levels[one] - levels[other]) <= contrast;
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
        return new Segmentation(
                times, Groups.pieces(count, picture.width(), similar.and((one, other) -> times[one] == times[other])));
    }

    /** Returns the millisecond in which each pixel fired, in reading order. Equally bright regions share one. */
    public int[] times() {
        return times.clone();
    }

    /** Returns each pixel's region: the pixels that set each other off, numbered from 0. */
    public int[] regions() {
        return regions.clone();
    }
}
