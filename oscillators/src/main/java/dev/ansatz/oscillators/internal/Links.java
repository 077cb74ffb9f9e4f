package dev.ansatz.oscillators.internal;

import dev.ansatz.core.internal.Memory;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A sparse symmetric matrix without a diagonal, row by row.
 *
 * @param starts where each row starts, and where the last ends
 * @param others the column of each entry, rising within a row
 * @param weights the entries
 */
public record Links(int[] starts, int[] others, double[] weights) {
    private static final int BYTES_PER_LINK = 80;

    /** Returns the matrix of these links. A pair that is listed more than once, either way round, gets the mean. */
    public static Links of(int size, int[] from, int[] to, double[] weights) {
        Memory.require(
                from.length + " links among " + size + " items", (double) BYTES_PER_LINK * (from.length + (long) size));
        int[] starts = new int[size + 1];
        for (int link = 0; link < from.length; link++) {
            starts[from[link] + 1]++;
            starts[to[link] + 1]++;
        }
        Arrays.parallelPrefix(starts, Integer::sum);
        // An entry is its column followed by its link, so that sorting brings a pair's listings together.
        long[] entries = new long[starts[size]];
        int[] next = starts.clone();
        for (int link = 0; link < from.length; link++) {
            entries[next[from[link]]++] = ((long) to[link] << Integer.SIZE) | link;
            entries[next[to[link]]++] = ((long) from[link] << Integer.SIZE) | link;
        }
        return merged(starts, entries, weights);
    }

    private static Links merged(int[] listedStarts, long[] entries, double[] listedWeights) {
        int[] starts = new int[listedStarts.length];
        int[] others = new int[entries.length];
        double[] means = new double[entries.length];
        int count = 0;
        for (int m = 0; m + 1 < starts.length; m++) {
            Arrays.sort(entries, listedStarts[m], listedStarts[m + 1]);
            int listings = 0;
            for (int i = listedStarts[m]; i < listedStarts[m + 1]; i++) {
                int other = (int) (entries[i] >> Integer.SIZE);
                if (other == m) {
                    continue;
                }
                if (count == starts[m] || others[count - 1] != other) {
                    others[count++] = other;
                    listings = 0;
                }
                means[count - 1] += (listedWeights[(int) entries[i]] - means[count - 1]) / ++listings;
            }
            starts[m + 1] = count;
        }
        return new Links(starts, Arrays.copyOf(others, count), Arrays.copyOf(means, count));
    }

    int size() {
        return starts.length - 1;
    }

    double get(int m, int n) {
        int at = Arrays.binarySearch(others, starts[m], starts[m + 1], n);
        return at < 0 ? 0 : weights[at];
    }

    double[] sumsOfSizes() {
        return IntStream.range(0, size())
                .mapToDouble(m -> Arrays.stream(weights, starts[m], starts[m + 1])
                        .map(Math::abs)
                        .sum())
                .toArray();
    }
}
