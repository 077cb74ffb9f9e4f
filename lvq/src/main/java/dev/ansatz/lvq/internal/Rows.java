package dev.ansatz.lvq.internal;

import dev.ansatz.core.internal.Span;
import dev.ansatz.core.internal.arithmetic.Arithmetic;
import dev.ansatz.core.internal.arithmetic.Block;
import java.util.Arrays;
import java.util.List;

/**
 * One partition of the training data.
 *
 * @param features the rows, near the origin
 * @param squaredNorms |x|² of each
 * @param labels the class of each
 */
public record Rows(Block features, double[] squaredNorms, int[] labels) {
    /** Cuts the data into partitions that share its array. */
    public static List<Rows> partition(Block features, int[] labels, double operationsPerRow) {
        return Span.split(features.rows(), operationsPerRow).stream()
                .map(span -> {
                    Block part = features.rowsFrom(span.first(), span.size());
                    return new Rows(
                            part,
                            Arithmetic.scalar().squaredNorms(part),
                            Arrays.copyOfRange(labels, span.first(), span.end()));
                })
                .toList();
    }
}
