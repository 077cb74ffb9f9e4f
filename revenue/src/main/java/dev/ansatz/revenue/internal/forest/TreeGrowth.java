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
    private final RankedColumns columns;
    private final Impurity impurity;
    private final Bootstrap sample;
    private final int tries;
    private final SplittableRandom random;
    private final RankSort sorter;

    /** The features, which are shuffled only as far as a node tries them. */
    private final int[] order;

    private final double[] gains;

    /** A node, with its range of the sample. */
    private record Node(int index, int from, int to) {}

    /** A cut between two ranks of a feature. */
    private record NodeSplit(int feature, int lowerRank, int upperRank, Impurity.Cut cut) {}

    TreeGrowth(RankedColumns columns, Impurity impurity, int tries, SplittableRandom random) {
        this.columns = columns;
        this.impurity = impurity;
        this.sample = impurity.sample;
        this.tries = tries;
        this.random = random;
        this.sorter = new RankSort(sample.rows.length);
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
                thresholds[node.index()] = columns.between(split.feature(), split.lowerRank(), split.upperRank());
                next[node.index()] = nodes;
                gains[split.feature()] += split.cut().gain();
                sample.partition(node.from(), node.to(), columns.ranks()[split.feature()], split.lowerRank());
                int middle = node.from() + split.cut().leftSize();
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
        int size = node.to() - node.from();
        NodeSplit best = null;
        for (int i = 0, tried = 0; i < order.length && tried < tries; i++) {
            int feature = draw(i);
            long[] sorted = sorter.sort(columns.ranks()[feature], sample.rows, node.from(), node.to());
            if (RankSort.rankOf(sorted[0]) == RankSort.rankOf(sorted[size - 1])) {
                continue;
            }
            Impurity.Cut cut = impurity.bestCut(sorted, size);
            int left = cut.leftSize();
            tried += left > 0 ? 1 : 0;
            if (left > 0 && (best == null || cut.gain() > best.cut().gain())) {
                best = new NodeSplit(feature, RankSort.rankOf(sorted[left - 1]), RankSort.rankOf(sorted[left]), cut);
            }
        }
        return best;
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
