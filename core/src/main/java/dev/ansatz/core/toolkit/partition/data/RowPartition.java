package dev.ansatz.core.toolkit.partition.data;

import dev.ansatz.core.toolkit.math.Block;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * One partition of the training rows.
 *
 * @param features their values
 * @param labels the class of each, or 0 where there are no classes
 * @param numbers the index of each in the whole data set
 */
public record RowPartition(Block features, int[] labels, int[] numbers) implements Serializable {
    /** Returns the number of rows. */
    public int size() {
        return numbers.length;
    }

    /** Returns the values of one row. */
    public double[] row(int index) {
        return features.row(index);
    }

    /** Returns the same rows with other values. */
    public RowPartition with(Block other) {
        return new RowPartition(other, labels, numbers);
    }

    /** Returns the rows whose index passes a test. */
    public RowPartition where(IntPredicate test) {
        int[] chosen = IntStream.range(0, size()).filter(test).toArray();
        return chosen.length == size() ? this : select(chosen);
    }

    /** Returns the rows at these indices. */
    public RowPartition select(int[] chosen) {
        return new RowPartition(features.selectRows(chosen), pick(labels, chosen), pick(numbers, chosen));
    }

    /** Cuts the rows into pieces of at most so many. */
    public List<RowPartition> inPieces(int rowsEach) {
        return IntStream.iterate(0, first -> first < size(), first -> first + rowsEach)
                .mapToObj(first -> select(IntStream.range(first, Math.min(size(), first + rowsEach))
                        .toArray()))
                .toList();
    }

    /** Returns these rows, followed by others. */
    public RowPartition plus(RowPartition other) {
        Block both = Block.zeros(size() + other.size(), features.columns());
        features.copyTo(both);
        other.features.copyTo(both.rowsFrom(size(), other.size()));
        return new RowPartition(both, join(labels, other.labels), join(numbers, other.numbers));
    }

    /** Joins pieces in halves, so that no row is copied more than a few times. */
    static RowPartition join(List<RowPartition> pieces) {
        int half = pieces.size() / 2;
        return half == 0
                ? pieces.get(0)
                : join(pieces.subList(0, half)).plus(join(pieces.subList(half, pieces.size())));
    }

    private static int[] pick(int[] values, int[] chosen) {
        return Arrays.stream(chosen).map(index -> values[index]).toArray();
    }

    private static int[] join(int[] first, int[] second) {
        return IntStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
    }
}
