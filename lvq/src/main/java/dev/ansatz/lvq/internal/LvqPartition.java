package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;

/**
 * One partition of the training data.
 *
 * @param features the rows, centred and scaled
 * @param squaredNorms the squared norm of each row
 * @param labels the class index of each row
 */
public record LvqPartition(Block features, double[] squaredNorms, int[] labels) implements Serializable {
    /** Cuts the data into partitions that share its array. */
    public static List<LvqPartition> partition(Block features, int[] labels, double operationsPerRow) {
        return Span.split(features.rows(), operationsPerRow).stream()
                .map(span -> {
                    Block part = features.rowsFrom(span.first(), span.size());
                    return new LvqPartition(
                            part,
                            Arithmetic.scalar().squaredNorms(part),
                            Arrays.copyOfRange(labels, span.first(), span.end()));
                })
                .toList();
    }

    /** Returns the sum of each class's rows, one after the other. */
    double[] sumsByClass(int classes) {
        Block sums = Block.zeros(classes, features.columns());
        for (int row = 0; row < labels.length; row++) {
            sums.addToRow(labels[row], 1, features, row, Arithmetic.scalar());
        }
        return sums.values();
    }
}
