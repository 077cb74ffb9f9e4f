package dev.ansatz.revenue.internal.forest;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Grows one tree on a bootstrap sample. Each split lowers the squared error the most, among some random features. For
 * targets that are classes coded one-hot, that error is the Gini impurity.
 */
final class TreeGrowth {
    private final RankedColumns columns;
    private final Block targets;
    private final Forest.Plan plan;
    private final SplittableRandom random;
    /**
     * The sample; each node owns a stretch. While it is sorted, a feature's rank stands in the upper half of an entry.
     */
    private final long[] sample;

    private final double[] gains;
    private final List<double[]> leaves = new ArrayList<>();

    /** A node that waits for its turn, with its stretch of the sample. */
    private record Node(int from, int to) {}

    private record Cut(int feature, double threshold, int leftSize, double gain) {}

    TreeGrowth(RankedColumns columns, Block targets, Forest.Plan plan, SplittableRandom random) {
        this.columns = columns;
        this.targets = targets;
        this.plan = plan;
        this.random = random;
        this.sample =
                random.ints(targets.rows(), 0, targets.rows()).asLongStream().toArray();
        this.gains = new double[columns.ranks().length];
    }

    /** Returns by how much the splits on each feature lowered the error. */
    double[] gains() {
        return gains;
    }

    Tree grow() {
        List<Node> nodes = new ArrayList<>(List.of(new Node(0, sample.length)));
        IntStream.Builder features = IntStream.builder();
        DoubleStream.Builder thresholds = DoubleStream.builder();
        IntStream.Builder next = IntStream.builder();
        for (int index = 0; index < nodes.size(); index++) {
            Node node = nodes.get(index);
            double[] mean = meanOf(node);
            Cut cut = node.to() - node.from() < 2L * plan.smallestLeaf() || isPure(node) ? null : bestCut(node, mean);
            features.add(cut == null ? Tree.LEAF : cut.feature());
            thresholds.add(cut == null ? 0 : cut.threshold());
            next.add(cut == null ? leaves.size() : nodes.size());
            if (cut == null) {
                leaves.add(mean);
            } else {
                gains[cut.feature()] += cut.gain();
                sortBy(cut.feature(), node);
                nodes.add(new Node(node.from(), node.from() + cut.leftSize()));
                nodes.add(new Node(node.from() + cut.leftSize(), node.to()));
            }
        }
        return new Tree(
                features.build().toArray(),
                thresholds.build().toArray(),
                next.build().toArray(),
                Matrix.of(leaves.toArray(double[][]::new)));
    }

    /** A feature that cannot split the node does not count as tried. */
    private @Nullable Cut bestCut(Node node, double[] mean) {
        Cut best = null;
        int tried = 0;
        int[] order = Seeds.permutation(gains.length, random);
        for (int i = 0; i < order.length && tried < plan.tries(); i++) {
            Cut cut = bestCut(order[i], node, mean);
            tried += cut == null ? 0 : 1;
            best = cut != null && (best == null || cut.gain() > best.gain()) ? cut : best;
        }
        return best;
    }

    /** With d the sum of the deviations on the left, the error falls by |d|² n / (left · right). */
    private @Nullable Cut bestCut(int feature, Node node, double[] mean) {
        sortBy(feature, node);
        int size = node.to() - node.from();
        double[] deviations = new double[mean.length];
        double bestGain = -1;
        int bestLeft = 0;
        for (int left = 1; left <= size - plan.smallestLeaf(); left++) {
            int at = node.from() + left - 1;
            double squares = 0;
            for (int k = 0; k < mean.length; k++) {
                deviations[k] += targets.get((int) sample[at], k) - mean[k];
                squares += deviations[k] * deviations[k];
            }
            double gain = squares * size / ((double) left * (size - left));
            if (gain > bestGain && left >= plan.smallestLeaf() && rankAt(at) != rankAt(at + 1)) {
                bestGain = gain;
                bestLeft = left;
            }
        }
        int firstRight = node.from() + bestLeft;
        return bestLeft == 0
                ? null
                : new Cut(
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
        double[] sums = new double[targets.columns()];
        for (int i = node.from(); i < node.to(); i++) {
            Arithmetic.scalar().addScaled(1, targets.values(), targets.start((int) sample[i]), sums, 0, sums.length);
        }
        return Arrays.stream(sums).map(sum -> sum / (node.to() - node.from())).toArray();
    }

    private boolean isPure(Node node) {
        int first = targets.start((int) sample[node.from()]);
        return IntStream.range(node.from() + 1, node.to())
                .map(i -> targets.start((int) sample[i]))
                .allMatch(start -> Arrays.equals(
                        targets.values(),
                        first,
                        first + targets.columns(),
                        targets.values(),
                        start,
                        start + targets.columns()));
    }
}
