package dev.ansatz.revenue.internal.forest;

import java.util.Arrays;

/**
 * Sorts a node's rows by their rank in one feature, in linear time. An <i>entry</i> of the result has the rank in its
 * high 32 bits, and the row's place in the {@link Bootstrap} in the low ones.
 */
final class RankSort {
    private static final int MOST_FOR_INSERTION = 24;
    private static final int MOST_DIGIT_BITS = 11;

    private final int[] counts = new int[1 << MOST_DIGIT_BITS];
    private long[] entries;
    private long[] spare;

    RankSort(int capacity) {
        entries = new long[capacity];
        spare = new long[capacity];
    }

    static int rankOf(long entry) {
        return (int) (entry >> Integer.SIZE);
    }

    static int placeOf(long entry) {
        return (int) entry;
    }

    /** Sorts a range of places by its gathered ranks, into the start of an array that the next call overwrites. */
    long[] sort(int[] ranks, int from, int to) {
        int size = to - from;
        int lowest = Integer.MAX_VALUE;
        int highest = 0;
        for (int i = 0; i < size; i++) {
            int rank = ranks[i];
            lowest = Math.min(lowest, rank);
            highest = Math.max(highest, rank);
            entries[i] = ((long) rank << Integer.SIZE) | (from + i);
        }
        if (size <= MOST_FOR_INSERTION) {
            insertionSort(size);
        } else if (highest > lowest) {
            radixSort(size, lowest, bitsOf(highest - lowest));
        }
        return entries;
    }

    private void insertionSort(int size) {
        for (int i = 1; i < size; i++) {
            long entry = entries[i];
            int place = i;
            for (; place > 0 && entries[place - 1] > entry; place--) {
                entries[place] = entries[place - 1];
            }
            entries[place] = entry;
        }
    }

    /** A digit has about as many values as there are entries, so that neither the counts nor the passes dominate. */
    private void radixSort(int size, int lowest, int bits) {
        int widest = Math.min(MOST_DIGIT_BITS, bitsOf(size) + 1);
        int passes = (bits + widest - 1) / widest;
        int digitBits = (bits + passes - 1) / passes;
        for (int pass = 0; pass < passes; pass++) {
            sortByDigit(size, lowest, pass * digitBits, (1 << digitBits) - 1);
        }
    }

    private void sortByDigit(int size, int lowest, int shift, int mask) {
        long[] source = entries;
        long[] target = spare;
        Arrays.fill(counts, 0, mask + 1, 0);
        for (int i = 0; i < size; i++) {
            counts[((rankOf(source[i]) - lowest) >> shift) & mask]++;
        }
        for (int digit = 0, start = 0; digit <= mask; digit++) {
            int count = counts[digit];
            counts[digit] = start;
            start += count;
        }
        for (int i = 0; i < size; i++) {
            target[counts[((rankOf(source[i]) - lowest) >> shift) & mask]++] = source[i];
        }
        entries = target;
        spare = source;
    }

    private static int bitsOf(int value) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(value);
    }
}
