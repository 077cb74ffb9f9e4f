package dev.ansatz.revenue.internal.forest;

/**
 * Puts a node's rows into bins by their rank in one feature, which is far cheaper than sorting them. The bins divide
 * the node's own range of ranks, so they get finer as a tree descends.
 */
final class RankBins {
    static final int MOST_BINS = 64;

    /** A node has about one bin for so many rows, so that searching the bins takes no longer than filling them. */
    private static final int ROWS_PER_BIN = 2;

    private final int[] ranks;
    private int lowest;
    private int highest;
    private int shift;

    /** Takes the array into which each node's ranks are gathered. */
    RankBins(int[] ranks) {
        this.ranks = ranks;
    }

    /** Turns to a node of so many rows. */
    void divide(int size) {
        int low = Integer.MAX_VALUE;
        int high = 0;
        for (int i = 0; i < size; i++) {
            low = Math.min(low, ranks[i]);
            high = Math.max(high, ranks[i]);
        }
        lowest = low;
        highest = high;
        int most = size < ROWS_PER_BIN * MOST_BINS ? size / ROWS_PER_BIN : MOST_BINS;
        shift = Integer.SIZE - Integer.numberOfLeadingZeros((high - low) / most);
    }

    int count() {
        return ((highest - lowest) >> shift) + 1;
    }

    /** Returns the bin of the node's row at an index from 0. */
    int of(int index) {
        return (ranks[index] - lowest) >> shift;
    }

    /** Returns the lowest rank that lies in this bin or a later one. */
    int firstRankOf(int bin) {
        return lowest + (bin << shift);
    }
}
