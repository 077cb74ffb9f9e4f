package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One partition of the training data.
 *
 * @param features the rows, centred and scaled
 * @param squaredNorms the squared norm of each row
 * @param labels the class index of each row
 * @param complete whether the rows have all values; if not, each lacks some
 */
public record LvqPartition(Block features, double[] squaredNorms, int[] labels, boolean complete)
        implements Serializable {
    /** Cuts the data into partitions. Rows with missing values take longer, and are kept apart from the others. */
    public static List<LvqPartition> partition(Block features, int[] labels, double operationsPerRow) {
        if (!Matrices.hasMissing(features)) {
            return cut(features, labels, operationsPerRow, true);
        }
        List<LvqPartition> partitions = new ArrayList<>();
        for (boolean complete : new boolean[] {true, false}) {
            int[] chosen = IntStream.range(0, labels.length)
                    .filter(row -> Matrices.hasMissing(features.rowsFrom(row, 1)) != complete)
                    .toArray();
            partitions.addAll(cut(
                    features.selectRows(chosen),
                    Arrays.stream(chosen).map(row -> labels[row]).toArray(),
                    operationsPerRow,
                    complete));
        }
        return partitions;
    }

    /** Returns the sum of each class's values, one class after the other, and then their counts in the same layout. */
    double[] sumsAndCounts(int classes) {
        Block sums = Block.zeros(2 * classes, features.columns());
        for (int row = 0; row < labels.length; row++) {
            for (int j = 0; j < features.columns(); j++) {
                if (!Double.isNaN(features.get(row, j))) {
                    sums.add(labels[row], j, features.get(row, j));
                    sums.add(classes + labels[row], j, 1);
                }
            }
        }
        return sums.values();
    }

    private static List<LvqPartition> cut(Block features, int[] labels, double operationsPerRow, boolean complete) {
        return Span.split(features.rows(), operationsPerRow).stream()
                .map(span -> {
                    Block part = features.rowsFrom(span.first(), span.size());
                    return new LvqPartition(
                            part,
                            Arithmetic.scalar().squaredNorms(part),
                            Arrays.copyOfRange(labels, span.first(), span.end()),
                            complete);
                })
                .toList();
    }
}
