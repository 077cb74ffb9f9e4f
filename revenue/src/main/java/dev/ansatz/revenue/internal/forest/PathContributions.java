package dev.ansatz.revenue.internal.forest;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Margins;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Explains a forest's lead of the winner over the rival as the mean of its trees' {@link BalancedTree} paths. */
final class PathContributions {
    /** The most pairs of a tree and a row whose leaves a thread remembers at a time. */
    private static final int REMEMBERED = 1 << 20;

    private final List<DecisionTree> trees;
    private final List<BalancedTree> balanced;
    private final List<String> classes;

    PathContributions(List<DecisionTree> trees, List<String> classes) {
        this.trees = trees;
        this.balanced = trees.stream().map(BalancedTree::new).toList();
        this.classes = classes;
    }

    Explanations explain(Matrix rows, Run run) {
        Block contributions = Block.zeros(rows.rows(), rows.columns());
        int[] rivals = new int[rows.rows()];
        int atOnce = Math.max(1, REMEMBERED / trees.size());
        Span.forEach(run, rows.rows(), 200.0 * trees.size(), span -> {
            for (int first = span.first(); first < span.end(); first += atOnce) {
                int count = Math.min(atOnce, span.end() - first);
                int[] found = explain(rows.view().rowsFrom(first, count), contributions.rowsFrom(first, count));
                System.arraycopy(found, 0, rivals, first, count);
            }
        });
        double[] sums = contributions.values();
        Arrays.setAll(sums, i -> sums[i] / trees.size());
        return new Explanations(
                Matrix.wrap(contributions),
                Optional.empty(),
                List.of(Explanations.detail(Explanations.RIVAL, classes, rivals)));
    }

    /** Adds up the trees' contributions for some rows, and returns their rivals. */
    private int[] explain(Block rows, Block sums) {
        int[][] reached = new int[trees.size()][rows.rows()];
        Block scores = Block.zeros(rows.rows(), classes.size());
        for (int index = 0; index < trees.size(); index++) {
            DecisionTree tree = trees.get(index);
            Block values = tree.values().view();
            for (int row = 0; row < rows.rows(); row++) {
                reached[index][row] = tree.lastNode(rows, row);
                scores.addToRow(row, 1, values, tree.next()[reached[index][row]], Arithmetic.scalar());
            }
        }
        // Dividing as a prediction does rounds near ties the same way.
        Arrays.setAll(scores.values(), i -> scores.values()[i] / trees.size());
        int[] winners = IntStream.range(0, rows.rows()).map(scores::largestIn).toArray();
        int[] rivals = IntStream.range(0, rows.rows())
                .map(row -> Margins.rivalIn(scores, row, winners[row]))
                .toArray();
        for (int index = 0; index < trees.size(); index++) {
            BalancedTree tree = balanced.get(index);
            for (int row = 0; row < rows.rows(); row++) {
                tree.addPath(reached[index][row], winners[row], rivals[row], sums, row);
            }
        }
        return rivals;
    }
}
