package dev.ansatz.revenue.internal.forest;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.math.Block;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Grows one tree. Each split is the one that lowers the impurity most, among a random subset of the features. */
final class TreeGrowth {
    /** In a table of so many rows, only the smallest nodes try every threshold. The others try those between bins. */
    private static final int FEWEST_ROWS_FOR_BINS = 5000;

    private static final int MOST_SORTED = 16;

    private final RankedColumns columns;
    private final Impurity impurity;
    private final Bootstrap sample;
    private final int tries;
    private final SplittableRandom random;
    private final RankSort sorter;
    private final RankBins bins;

    /** The current node's ranks in one feature. */
    private final int[] ranks;

    /** The features, which are shuffled only as far as a node tries them. */
    private final int[] order;

    private final double[] gains;

    /** A node, with its range of the sample. */
    private record Node(int index, int from, int to) {}

    /** A cut after a rank of a feature, and by how much it lowers the impurity. */
    private record NodeSplit(int feature, int lastLeftRank, double gain) {}

    TreeGrowth(RankedColumns columns, Impurity impurity, int tries, SplittableRandom random) {
        this.columns = columns;
        this.impurity = impurity;
        this.sample = impurity.sample;
        this.tries = tries;
        this.random = random;
        this.sorter = new RankSort(sample.rows.length);
        this.ranks = new int[sample.rows.length];
        this.bins = new RankBins(ranks);
        this.order = IntStream.range(0, columns.ranks().length).toArray();
        this.gains = new double[order.length];
    }

    /** Returns by how much the splits on each feature lowered the impurity. */
    double[] gains() {
        return gains;
    }

    /** Grows depth first, so that a small node's rows are still in the cache when its children need them. */
    DecisionTree grow() {
        int mostLeaves = sample.rows.length;
        int outputs = impurity.outputs();
        int[] features = new int[2 * mostLeaves];
        double[] thresholds = new double[features.length];
        int[] next = new int[features.length];
        int[] sizes = new int[mostLeaves];
        double[] values = new double[0];
        int nodes = 1;
        int leaves = 0;
        Deque<Node> open = new ArrayDeque<>(List.of(new Node(0, 0, mostLeaves)));
        while (!open.isEmpty()) {
            Node node = open.pop();
            NodeSplit split = bestSplit(node);
            if (split == null) {
                features[node.index()] = DecisionTree.LEAF;
                next[node.index()] = leaves;
                if (values.length == leaves * outputs) {
                    values = Arrays.copyOf(values, Memory.requireMatrix(2L * leaves + 1, outputs));
                }
                impurity.predict(values, leaves * outputs);
                sizes[leaves++] = impurity.weight;
            } else {
                features[node.index()] = split.feature();
                next[node.index()] = nodes;
                gains[split.feature()] += split.gain();
                columns.gather(split.feature(), sample.rows, node.from(), node.to(), ranks);
                int middle = sample.partition(node.from(), node.to(), ranks, split.lastLeftRank());
                thresholds[node.index()] = threshold(split, node.to() - node.from());
                open.push(new Node(nodes + 1, middle, node.to()));
                open.push(new Node(nodes, node.from(), middle));
                nodes += 2;
            }
        }
        return new DecisionTree(
                Arrays.copyOf(features, nodes),
                Arrays.copyOf(thresholds, nodes),
                Arrays.copyOf(next, nodes),
                Matrix.wrap(Block.of(Arrays.copyOf(values, leaves * outputs), 0, leaves, outputs)),
                Arrays.copyOf(sizes, leaves));
    }

    /** Returns the best split, or null for a leaf. A feature that cannot split the node does not count as tried. */
    private @Nullable NodeSplit bestSplit(Node node) {
        impurity.enter(node.from(), node.to());
        if (impurity.weight < 2L * impurity.minLeaf || sample.isPure(node.from(), node.to())) {
            return null;
        }
        boolean binned = columns.rows() >= FEWEST_ROWS_FOR_BINS && node.to() - node.from() > MOST_SORTED;
        NodeSplit best = null;
        for (int i = 0, tried = 0; i < order.length && tried < tries; i++) {
            int feature = draw(i);
            columns.gather(feature, sample.rows, node.from(), node.to(), ranks);
            NodeSplit split = binned ? bestBetweenBins(node, feature) : bestBetweenRows(node, feature);
            if (split != null) {
                tried++;
                best = best == null || split.gain() > best.gain() ? split : best;
            }
        }
        return best;
    }

    private @Nullable NodeSplit bestBetweenRows(Node node, int feature) {
        int size = node.to() - node.from();
        long[] sorted = sorter.sort(ranks, node.from(), node.to());
        if (RankSort.rankOf(sorted[0]) == RankSort.rankOf(sorted[size - 1])) {
            return null;
        }
        Impurity.Cut cut = impurity.bestCut(sorted, size);
        return cut.leftSize() == 0
                ? null
                : new NodeSplit(feature, RankSort.rankOf(sorted[cut.leftSize() - 1]), cut.gain());
    }

    private @Nullable NodeSplit bestBetweenBins(Node node, int feature) {
        bins.divide(node.to() - node.from());
        if (bins.count() == 1) {
            return null;
        }
        Impurity.Cut cut = impurity.bestCut(bins, node.from(), node.to());
        return cut.leftSize() == 0 ? null : new NodeSplit(feature, bins.firstRankOf(cut.leftSize()) - 1, cut.gain());
    }

    /** Returns the threshold in the middle of the gap between the two sides of the gathered node. */
    private double threshold(NodeSplit split, int size) {
        int lower = 0;
        int upper = Integer.MAX_VALUE;
        for (int i = 0; i < size; i++) {
            // -1 if the row goes right, else 0; a mask avoids an unpredictable branch.
            int right = (split.lastLeftRank() - ranks[i]) >> (Integer.SIZE - 1);
            lower = Math.max(lower, ranks[i] & ~right);
            upper = Math.min(upper, ranks[i] | (~right >>> 1));
        }
        return columns.between(split.feature(), lower, upper);
    }

    /** Returns a feature that is not among the first that were drawn, by one step of the Fisher-Yates shuffle. */
    private int draw(int drawn) {
        int other = random.nextInt(drawn, order.length);
        int feature = order[other];
        order[other] = order[drawn];
        order[drawn] = feature;
        return feature;
    }
}
