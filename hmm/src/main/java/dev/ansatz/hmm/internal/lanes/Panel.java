package dev.ansatz.hmm.internal.lanes;

import static dev.ansatz.hmm.internal.lanes.LaneLayout.MARGIN;
import static dev.ansatz.hmm.internal.lanes.LaneLayout.STEPS;

import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;

/**
 * The observations of one panel, with a row for each step and feature. Boundary b lies before step b, so a lane's last
 * boundary is the next lane's first. An instance is loaded with one panel after another.
 */
final class Panel {
    /** The lanes that are transposed together, so that whole lines of the cache are written. */
    private static final int GROUP = 64;

    private final double[][][] values;
    private final int lanes;
    private final int dimension;

    /** The steps of a group, lane after lane. */
    private final double[] gathered;

    /** For each boundary the lanes in which a sequence begins there, and their number. */
    private final int[][] beginnings;

    private final int[] beginningCounts = new int[STEPS + 1];

    /** The steps from the first counted one to the end of the last sequence. */
    private long remaining;

    Panel(int lanes, int dimension) {
        this.values = new double[STEPS][dimension][lanes];
        this.lanes = lanes;
        this.dimension = dimension;
        this.gathered = new double[GROUP * (STEPS + 1) * dimension];
        this.beginnings = new int[STEPS + 1][lanes];
    }

    void load(LaneLayout layout, int panel) {
        Arrays.fill(beginningCounts, 0);
        remaining = layout.steps() - layout.position(panel, MARGIN);
        for (int first = 0; first < lanes; first += GROUP) {
            int end = Math.min(lanes, first + GROUP);
            for (int lane = first; lane < end; lane++) {
                gather(layout, layout.position(panel, lane), lane);
            }
            spread(first, end);
        }
    }

    int lanes() {
        return lanes;
    }

    /** Returns a row for each feature. */
    double[][] values(int step) {
        return values[step];
    }

    /** Returns the lane after the last one that counts at this step. The first is {@link LaneLayout#MARGIN}. */
    int end(int step) {
        return MARGIN + (int) Math.min(lanes - 2 * MARGIN, (remaining - step + STEPS - 1) / STEPS);
    }

    /** Returns the number of lanes in which a sequence begins at this boundary. */
    int beginnings(int boundary) {
        return beginningCounts[boundary];
    }

    /** Returns one of those lanes. */
    int beginning(int boundary, int index) {
        return beginnings[boundary][index];
    }

    /** Copies a lane's steps from its sequences, and notes where they begin. */
    private void gather(LaneLayout layout, long start, int lane) {
        long position = Math.floorMod(start, layout.steps());
        int sequence = layout.sequenceAt(position);
        int row = (int) (position - layout.first(sequence));
        for (int step = 0; step <= STEPS; row = 0) {
            Block rows = layout.sequences().get(sequence).view();
            if (row == 0 && rows.rows() > 0) {
                beginnings[step][beginningCounts[step]++] = lane;
            }
            int steps = Math.min(rows.rows() - row, STEPS + 1 - step);
            int to = (lane % GROUP * (STEPS + 1) + step) * dimension;
            System.arraycopy(rows.values(), rows.start(row), gathered, to, steps * dimension);
            step += steps;
            sequence = (sequence + 1) % layout.sequences().size();
        }
    }

    private void spread(int first, int end) {
        int stride = (STEPS + 1) * dimension;
        for (int step = 0; step < STEPS; step++) {
            for (int j = 0; j < dimension; j++) {
                double[] row = values[step][j];
                for (int lane = first, from = step * dimension + j; lane < end; lane++, from += stride) {
                    row[lane] = gathered[from];
                }
            }
        }
    }
}
