package dev.ansatz.revenue.internal.forest;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.revenue.internal.DoubleArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Grows one tree on a bootstrap sample. Each split is the one that lowers the squared error most, among a random subset
 * of the features. For one-hot class targets, that error is the Gini impurity.
 */
final class TreeGrowth {
    private final RankedColumns columns;
    private final Block targets;
    private final Forest.Parameters parameters;
    private final SplittableRandom random;
    /**
     * The bootstrap sample, of which each node owns a range. An entry has the row in its low 32 bits and, for sorting,
     * its rank in the current feature in the high ones.
     */
    private final long[] sample;

    private final double[] gains;
    private final List<double[]> leaves = new ArrayList<>();

    /** A node's range of the sample. */
    private record Node(int from, int to) {}

    private record NodeSplit(int feature, double threshold, int leftSize, double gain) {}

    TreeGrowth(RankedColumns columns, Block targets, Forest.Parameters parameters, SplittableRandom random) {
        this.columns = columns;
        this.targets = targets;
        this.parameters = parameters;
        this.random = random;
        this.sample =
                random.ints(targets.rows(), 0, targets.rows()).asLongStream().toArray();
        this.gains = new double[columns.ranks().length];
    }

    /** Returns by how much the splits on each feature lowered the error. */
    double[] gains() {
        return gains;
    }

    DecisionTree grow() {
        List<Node> nodes = new ArrayList<>(List.of(new Node(0, sample.length)));
        IntStream.Builder features = IntStream.builder();
        DoubleStream.Builder thresholds = DoubleStream.builder();
        IntStream.Builder next = IntStream.builder();
        IntStream.Builder sizes = IntStream.builder();
        for (int index = 0; index < nodes.size(); index++) {
            Node node = nodes.get(index);
            double[] mean = meanOf(node);
            NodeSplit split =
                    node.to() - node.from() < 2L * parameters.minLeaf() || isPure(node) ? null : bestSplit(node, mean);
            features.add(split == null ? DecisionTree.LEAF : split.feature());
            thresholds.add(split == null ? 0 : split.threshold());
            next.add(split == null ? leaves.size() : nodes.size());
            if (split == null) {
                leaves.add(mean);
                sizes.add(node.to() - node.from());
            } else {
                gains[split.feature()] += split.gain();
                sortBy(split.feature(), node);
                nodes.add(new Node(node.from(), node.from() + split.leftSize()));
                nodes.add(new Node(node.from() + split.leftSize(), node.to()));
            }
        }
        return new DecisionTree(
                features.build().toArray(),
                thresholds.build().toArray(),
                next.build().toArray(),
                Matrix.of(leaves.toArray(double[][]::new)),
                sizes.build().toArray());
    }

    /**
     * Returns the best split among randomly chosen features. One that cannot split the node does not count as tried.
     */
    private @Nullable NodeSplit bestSplit(Node node, double[] mean) {
        NodeSplit best = null;
        int tried = 0;
        int[] order = Seeds.permutation(gains.length, random);
        for (int i = 0; i < order.length && tried < parameters.tries(); i++) {
            NodeSplit split = bestSplit(order[i], node, mean);
            tried += split == null ? 0 : 1;
            best = split != null && (best == null || split.gain() > best.gain()) ? split : best;
        }
        return best;
    }

    /**
     * Returns the best split on one feature. For n rows, with d the sum of the left rows' deviations from the mean, the
     * error falls by |d|² n / (left · right).
     */
    private @Nullable NodeSplit bestSplit(int feature, Node node, double[] mean) {
        sortBy(feature, node);
        int size = node.to() - node.from();
        double[] deviations = new double[mean.length];
        double bestGain = -1;
        int bestLeft = 0;
        for (int left = 1; left <= size - parameters.minLeaf(); left++) {
            int at = node.from() + left - 1;
            double squares = 0;
            for (int k = 0; k < mean.length; k++) {
                deviations[k] += targets.get((int) sample[at], k) - mean[k];
                squares += deviations[k] * deviations[k];
            }
            double gain = squares * size / ((double) left * (size - left));
            if (gain > bestGain && left >= parameters.minLeaf() && rankAt(at) != rankAt(at + 1)) {
                bestGain = gain;
                bestLeft = left;
            }
        }
        int firstRight = node.from() + bestLeft;
        return bestLeft == 0
                ? null
                : new NodeSplit(
                        feature,
                        columns.between(feature, rankAt(firstRight - 1), rankAt(firstRight)),
                        bestLeft,
                        bestGain);
    }

    private void sortBy(int feature, Node node) {
        int[] ranks = columns.ranks()[feature];
        for (int i = node.from(); i < node.to(); i++) {
            int row = (int) sample[i];
            sample[i] = ((long) ranks[row] << Integer.SIZE) | row;
        }
        Arrays.sort(sample, node.from(), node.to());
    }

    private int rankAt(int index) {
        return (int) (sample[index] >> Integer.SIZE);
    }

    private double[] meanOf(Node node) {
        Block sums = Block.zeros(1, targets.columns());
        for (int i = node.from(); i < node.to(); i++) {
            sums.addToRow(0, 1, targets, (int) sample[i], Arithmetic.scalar());
        }
        return DoubleArrays.map(sums.values(), sum -> sum / (node.to() - node.from()));
    }

    private boolean isPure(Node node) {
        double[] first = targets.row((int) sample[node.from()]);
        return IntStream.range(node.from() + 1, node.to())
                .allMatch(i -> Arrays.equals(first, targets.row((int) sample[i])));
    }
}
