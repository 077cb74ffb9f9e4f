package dev.ansatz.spiking.internal;

import dev.ansatz.core.toolkit.math.Groups;
import dev.ansatz.core.toolkit.math.Statistics;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * The objects among the regions of a picture. The background is the region that holds most of the frame, and an object
 * is a connected piece of what it leaves, so that a textured object is still one. If no region holds half of the frame
 * there is no background, and the regions themselves are the objects.
 *
 * @param labels each pixel's object, numbered from 1 in reading order, or 0
 * @param count the number of objects
 */
public record PixelObjects(int[] labels, int count) {
    /** A piece that runs along the frame this many times as far as it is deep on average is a rim, not an object. */
    private static final int RIM_RATIO = 8;
    /** By default a piece under this share of the median area is a speck, not an object. */
    private static final double SPECK = 0.1;
    /** Two objects are the same if their intersection is more than this share of their union. */
    private static final double SAME = 0.7;

    /** Returns the objects of the regions of a picture of this width, from a smallest area on if one is given. */
    public static PixelObjects of(int[] regions, int width, OptionalDouble minArea) {
        int[] frame = frame(regions.length, width);
        int[] inFrame =
                Groups.sizes(Arrays.stream(frame).map(pixel -> regions[pixel]).toArray());
        int background = IntStream.range(0, inFrame.length)
                .filter(region -> 2 * inFrame[region] >= frame.length)
                .findFirst()
                .orElse(-1);
        int[] kinds = background < 0
                ? Arrays.stream(regions).map(region -> region + 1).toArray()
                : Arrays.stream(regions)
                        .map(region -> region == background ? 0 : 1)
                        .toArray();
        int[] opened = opened(kinds, width);
        int[] pieces = Groups.pieces(opened, width);
        int[] areas = Groups.sizes(pieces);
        double[] contacts = new double[areas.length];
        Arrays.stream(frame).forEach(pixel -> contacts[pieces[pixel]]++);
        for (int pixel = 0; pixel < pieces.length; pixel++) {
            int piece = pieces[pixel];
            boolean rim = background >= 0 && contacts[piece] * contacts[piece] > (double) RIM_RATIO * areas[piece];
            if (opened[pixel] == 0 || rim) {
                areas[piece] = 0;
            }
        }
        return numbered(pieces, areas, minArea);
    }

    /** Numbers the pieces that are large enough. Those that are no objects have the area 0. */
    private static PixelObjects numbered(int[] pieces, int[] areas, OptionalDouble minArea) {
        double[] sizes =
                Arrays.stream(areas).filter(area -> area > 0).asDoubleStream().toArray();
        double least = minArea.orElseGet(() -> sizes.length == 0 ? 0 : SPECK * Statistics.median(sizes));
        int[] numbers = new int[areas.length];
        int count = 0;
        for (int piece = 0; piece < areas.length; piece++) {
            numbers[piece] = areas[piece] > 0 && areas[piece] >= least ? ++count : 0;
        }
        return new PixelObjects(
                Arrays.stream(pieces).map(piece -> numbers[piece]).toArray(), count);
    }

    /** Returns how many of these objects are also among some others of the same picture. */
    public int sharedWith(PixelObjects others) {
        int[] areas = Groups.sizes(labels);
        int[] otherAreas = Groups.sizes(others.labels);
        long columns = otherAreas.length;
        Map<Long, Integer> overlaps = new HashMap<>();
        for (int pixel = 0; pixel < labels.length; pixel++) {
            if (labels[pixel] > 0 && others.labels[pixel] > 0) {
                overlaps.merge(labels[pixel] * columns + others.labels[pixel], 1, Integer::sum);
            }
        }
        return (int) overlaps.entrySet().stream()
                .filter(pair -> {
                    int both = areas[(int) (pair.getKey() / columns)] + otherAreas[(int) (pair.getKey() % columns)];
                    return pair.getValue() > SAME * (both - pair.getValue());
                })
                .count();
    }

    private static int[] frame(int pixels, int width) {
        return IntStream.range(0, pixels)
                .filter(pixel -> pixel < width || pixel >= pixels - width || (pixel + 1) % width <= 1)
                .toArray();
    }

    /** Returns the morphological opening: the pixels in a 3 × 3 square of one kind. Specks and threads become 0. */
    private static int[] opened(int[] kinds, int width) {
        int[] square = {0, 1, 2, width, width + 1, width + 2, 2 * width, 2 * width + 1, 2 * width + 2};
        int[] opened = new int[kinds.length];
        for (int corner = 0; corner + 2 * width + 2 < kinds.length; corner++) {
            boolean whole = kinds[corner] > 0 && corner % width + 2 < width;
            for (int i = 1; whole && i < square.length; i++) {
                whole = kinds[corner + square[i]] == kinds[corner];
            }
            for (int i = 0; whole && i < square.length; i++) {
                opened[corner + square[i]] = kinds[corner];
            }
        }
        return opened;
    }
}
