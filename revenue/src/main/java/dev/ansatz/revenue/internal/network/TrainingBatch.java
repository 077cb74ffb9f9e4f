package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A block of training rows, small enough to stay in the cache between the forward and the backward pass.
 *
 * @param inputs the rows
 * @param targets each row's targets, as the {@link NetworkLoss} expects them
 */
record TrainingBatch(Block inputs, Block targets) {
    static final int ROWS = 512;

    static List<TrainingBatch> of(Matrix inputs, Matrix targets, int[] rows) {
        return IntStream.iterate(0, first -> first < rows.length, first -> first + ROWS)
                .mapToObj(first -> Arrays.copyOfRange(rows, first, Math.min(rows.length, first + ROWS)))
                .map(some -> new TrainingBatch(
                        inputs.selectRows(some).view(), targets.selectRows(some).view()))
                .toList();
    }
}
