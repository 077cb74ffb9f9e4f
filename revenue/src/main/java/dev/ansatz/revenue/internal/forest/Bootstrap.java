package dev.ansatz.revenue.internal.forest;

import java.util.SplittableRandom;

/**
 * A bootstrap sample, as its distinct rows with the number of times that each was drawn. Each node of a tree owns a
 * range of the places in these arrays.
 */
final class Bootstrap {
    final int[] rows;
    final int[] weights;
    final double[] targets;

    private final int[] spareRows;
    private final int[] spareWeights;
    private final double[] spareTargets;

    /** Draws as many rows as there are targets. */
    Bootstrap(double[] allTargets, SplittableRandom random) {
        int[] draws = new int[allTargets.length];
        int distinct = 0;
        for (int draw = 0; draw < draws.length; draw++) {
            distinct += draws[random.nextInt(draws.length)]++ == 0 ? 1 : 0;
        }
        rows = new int[distinct];
        weights = new int[distinct];
        targets = new double[distinct];
        for (int row = 0, place = 0; place < distinct; row++) {
            rows[place] = row;
            weights[place] = draws[row];
            targets[place] = allTargets[row];
            place += draws[row] > 0 ? 1 : 0;
        }
        spareRows = new int[distinct];
        spareWeights = new int[distinct];
        spareTargets = new double[distinct];
    }

    /**
     * Moves the rows up to a rank to the front of a range, given its gathered ranks, and returns where the others
     * start. Both sides stay in ascending order, so that a feature's ranks are always read from left to right.
     */
    int partition(int from, int to, int[] ranks, int lastLeftRank) {
        int left = from;
        int right = 0;
        for (int place = from; place < to; place++) {
            int row = rows[place];
            int weight = weights[place];
            double target = targets[place];
            // Writing to both sides avoids a branch that the processor could not predict.
            rows[left] = row;
            weights[left] = weight;
            targets[left] = target;
            spareRows[right] = row;
            spareWeights[right] = weight;
            spareTargets[right] = target;
            int goesRight = (lastLeftRank - ranks[place - from]) >>> (Integer.SIZE - 1);
            right += goesRight;
            left += 1 - goesRight;
        }
        System.arraycopy(spareRows, 0, rows, left, right);
        System.arraycopy(spareWeights, 0, weights, left, right);
        System.arraycopy(spareTargets, 0, targets, left, right);
        return left;
    }

    /** Tells whether all targets in a range are equal. */
    boolean isPure(int from, int to) {
        for (int place = from + 1; place < to; place++) {
            if (targets[place] != targets[from]) {
                return false;
            }
        }
        return true;
    }
}
