package dev.ansatz.revenue.internal.forest;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;

/**
 * A tree with each class's share at every node, for Saabas's path contributions: a split is credited with the change in
 * the shares from its node to the child. The classes are given equal total weights, so none leads at the root.
 */
final class BalancedTree {
    private final DecisionTree tree;
    private final Block leafValues;
    private final int[] parents;

    /** A row for each node. */
    private final Block shares;

    BalancedTree(DecisionTree tree) {
        this.tree = tree;
        this.leafValues = tree.values().view();
        this.parents = new int[tree.features().length];
        double[] reach = new double[parents.length];
        reach[0] = 1;
        for (int node = 0; node < parents.length; node++) {
            for (int side = 0; side < 2 && tree.features()[node] != DecisionTree.LEAF; side++) {
                parents[tree.next()[node] + side] = node;
                reach[tree.next()[node] + side] = Math.max(1e-100, reach[node] / 2);
            }
        }
        this.shares = counts(reach);
        balance(shares);
    }

    /** Adds the contributions on the path to a leaf's node, which add up to that leaf's lead, to a row of sums. */
    void addPath(int last, int winner, int rival, Block sums, int row) {
        int leaf = tree.next()[last];
        double lead = leafValues.get(leaf, winner) - leafValues.get(leaf, rival);
        double below = leadAt(last, winner, rival);
        // A mixed leaf's own lead is not the balanced one. The splits share the difference by the size of their steps.
        double missing = lead - below;
        double length = missing == 0 ? 0 : pathLength(last, winner, rival);
        if (missing != 0 && length == 0) {
            for (int j = 0; j < sums.columns(); j++) {
                sums.add(row, j, missing / sums.columns());
            }
            return;
        }
        double factor = missing == 0 ? 0 : missing / length;
        for (int node = last; node > 0; ) {
            node = parents[node];
            double above = leadAt(node, winner, rival);
            sums.add(row, tree.features()[node], below - above + factor * Math.abs(below - above));
            below = above;
        }
    }

    private double pathLength(int last, int winner, int rival) {
        double length = 0;
        for (int node = last; node > 0; node = parents[node]) {
            length += Math.abs(leadAt(node, winner, rival) - leadAt(parents[node], winner, rival));
        }
        return length;
    }

    private double leadAt(int node, int winner, int rival) {
        return shares.get(node, winner) - shares.get(node, rival);
    }

    /**
     * Returns each class's training rows at each node.
     *
     * @param reach the share of the rows at each node if every split halves them, for leaves without sizes
     */
    private Block counts(double[] reach) {
        Block counts = Block.zeros(parents.length, leafValues.columns());
        for (int node = parents.length - 1; node >= 0; node--) {
            if (tree.features()[node] == DecisionTree.LEAF) {
                int leaf = tree.next()[node];
                double size = tree.sizes().length > 0 ? tree.sizes()[leaf] : reach[node];
                counts.addToRow(node, size, leafValues, leaf, Arithmetic.scalar());
            }
            if (node > 0) {
                counts.addToRow(parents[node], 1, counts, node, Arithmetic.scalar());
            }
        }
        return counts;
    }

    /** Turns counts into shares under equal class weights. */
    private static void balance(Block counts) {
        double[] totals = counts.row(0);
        for (int node = 1; node < counts.rows(); node++) {
            for (int c = 0; c < totals.length; c++) {
                counts.set(node, c, totals[c] > 0 ? counts.get(node, c) / totals[c] : 0);
            }
            double sum = Math.max(Double.MIN_NORMAL, counts.sum(node, Arithmetic.scalar()));
            for (int c = 0; c < totals.length; c++) {
                counts.set(node, c, counts.get(node, c) / sum);
            }
        }
        // A class that the bootstrap sample missed starts level too.
        Arrays.fill(counts.values(), 0, totals.length, 1.0 / totals.length);
    }
}
