package dev.ansatz.benchmarks;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.invariance.benchmark.AdamEpoch;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** One epoch of Adam at the size of MNIST, behind the front end and on plain pixels, with 10 x 20 weight vectors. */
public class InvarianceBenchmark extends Settings {
    private static final int ROWS = 60_000;
    private static final int CLASSES = 10;
    private static final int VECTORS = 20;

    @Param({"101", "784"})
    public int columns;

    private final int[] order =
            IntStream.range(0, ROWS).map(row -> (int) (row * 7919L % ROWS)).toArray();
    private final int[] labels =
            IntStream.range(0, ROWS).map(row -> row % CLASSES).toArray();
    private Matrix rows = Matrix.of();

    @Setup
    public void makeRows() {
        rows = normal(ROWS, columns, 1 / Math.sqrt(columns), 1);
    }

    @TearDown
    public void check() {
        printCheck(epoch());
    }

    @Benchmark
    public double epoch() {
        double[] start = values(1, (columns * VECTORS + CLASSES) * CLASSES, 0).row(0);
        return AdamEpoch.run(rows, labels, order, CLASSES, VECTORS, start);
    }
}
