package dev.ansatz.oscillators.internal;

import dev.ansatz.core.toolkit.Memory;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A sparse symmetric matrix without a diagonal, in compressed sparse row (CSR) form.
 *
 * @param starts where each row starts, and where the last ends
 * @param others the column of each entry, rising within a row
 * @param weights the entries
 */
public record AdjacencyMatrix(int[] starts, int[] others, double[] weights) {
    private static final int BYTES_PER_LINK = 80;

    /** Returns the matrix of these links. A pair that is listed more than once, either way round, gets the mean. */
    public static AdjacencyMatrix of(int size, int[] from, int[] to, double[] weights) {
        return of(size, from, to, weights, true);
    }

    /** Like {@link #of}, but a pair that is listed more than once gets the sum. */
    static AdjacencyMatrix summed(int size, int[] from, int[] to, double[] weights) {
        return of(size, from, to, weights, false);
    }

    private static AdjacencyMatrix of(int size, int[] from, int[] to, double[] weights, boolean averaged) {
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
        return merged(starts, entries, weights, averaged);
    }

    private static AdjacencyMatrix merged(
            int[] listedStarts, long[] entries, double[] listedWeights, boolean averaged) {
        int[] starts = new int[listedStarts.length];
        int[] others = new int[entries.length];
        double[] weights = new double[entries.length];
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
                double listed = listedWeights[(int) entries[i]];
                weights[count - 1] += averaged ? (listed - weights[count - 1]) / ++listings : listed;
            }
            starts[m + 1] = count;
        }
        return new AdjacencyMatrix(starts, Arrays.copyOf(others, count), Arrays.copyOf(weights, count));
    }

    int size() {
        return starts.length - 1;
    }

    double get(int m, int n) {
        int at = Arrays.binarySearch(others, starts[m], starts[m + 1], n);
        return at < 0 ? 0 : weights[at];
    }

    double[] absoluteRowSums() {
        return IntStream.range(0, size()).mapToDouble(this::absoluteRowSum).toArray();
    }

    double absoluteRowSum(int m) {
        return Arrays.stream(weights, starts[m], starts[m + 1]).map(Math::abs).sum();
    }

    /** Returns the subgraph of some items, which are given in rising order and numbered anew from 0. */
    AdjacencyMatrix among(int[] items) {
        int most = Arrays.stream(items).map(m -> starts[m + 1] - starts[m]).sum();
        int[] keptStarts = new int[items.length + 1];
        int[] keptOthers = new int[most];
        double[] keptWeights = new double[most];
        int count = 0;
        for (int item = 0; item < items.length; item++) {
            for (int i = starts[items[item]]; i < starts[items[item] + 1]; i++) {
                int other = Arrays.binarySearch(items, others[i]);
                if (other >= 0) {
                    keptOthers[count] = other;
                    keptWeights[count++] = weights[i];
                }
            }
            keptStarts[item + 1] = count;
        }
        return new AdjacencyMatrix(keptStarts, Arrays.copyOf(keptOthers, count), Arrays.copyOf(keptWeights, count));
    }
}
