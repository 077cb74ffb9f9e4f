package dev.ansatz.hmm.internal.lanes;

import dev.ansatz.core.data.Sequences;
import java.util.Arrays;

/**
 * How sequences, laid end to end, are cut into lanes and panels. It depends only on their lengths, so results do not
 * depend on the threads. Each panel counts some lanes, and has a margin of its neighbours' lanes on both sides, in
 * which the recursions forget their first guess. Before the first sequence comes the last.
 */
public final class LaneLayout {
    /** The steps of a lane. */
    static final int STEPS = 256;

    /** The lanes of each margin. */
    static final int MARGIN = 8;

    /** With fewer steps than this, the margins and the short rows cost more than lanes save. */
    private static final int LEAST_STEPS = 64 * STEPS;

    private static final int MOST_COUNTED = 256;

    private final Sequences sequences;

    /** The position of each sequence's first step, and then the number of steps. */
    private final long[] firsts;

    private final int panels;
    private final int counted;

    /** Lays out sequences that {@link #suits} accepts. */
    public LaneLayout(Sequences sequences) {
        this.sequences = sequences;
        this.firsts = new long[sequences.size() + 1];
        for (int s = 0; s < sequences.size(); s++) {
            firsts[s + 1] = firsts[s] + sequences.get(s).rows();
        }
        int lanes = (int) ((steps() + STEPS - 1) / STEPS);
        // A power of two divides evenly among the usual numbers of threads.
        int wanted = Integer.highestOneBit(2 * ((lanes + MOST_COUNTED - 1) / MOST_COUNTED) - 1);
        this.counted = (lanes + wanted - 1) / wanted;
        this.panels = (lanes + counted - 1) / counted;
    }

    /** Tells whether there are enough steps, and all sequences have the same weight. */
    public static boolean suits(Sequences sequences) {
        for (int s = 1; s < sequences.size(); s++) {
            if (sequences.weight(s) != sequences.weight(0)) {
                return false;
            }
        }
        return sequences.steps() >= LEAST_STEPS;
    }

    /** Returns the number of panels. */
    public int panels() {
        return panels;
    }

    /** Returns the lanes of a panel, with its margins. */
    public int lanes() {
        return counted + 2 * MARGIN;
    }

    Sequences sequences() {
        return sequences;
    }

    long steps() {
        return firsts[firsts.length - 1];
    }

    /** Returns the position of a lane's first step. In the outer margins it lies beyond the sequences. */
    long position(int panel, int lane) {
        return ((long) panel * counted + lane - MARGIN) * STEPS;
    }

    /** Returns the position of a sequence's first step. */
    long first(int sequence) {
        return firsts[sequence];
    }

    /** Returns the sequence that has this position, or an empty one just before it. */
    int sequenceAt(long position) {
        int found = Arrays.binarySearch(firsts, position);
        return found >= 0 ? found : -found - 2;
    }
}
