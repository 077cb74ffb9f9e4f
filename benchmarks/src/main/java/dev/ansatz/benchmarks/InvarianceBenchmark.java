package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.invariance.internal.Energy;
import dev.ansatz.invariance.internal.Epochs;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** One epoch of Adam at the size of MNIST, behind the front end and on plain pixels, with 10 x 20 weight vectors. */
public class InvarianceBenchmark extends Settings {
    private static final int ROWS = 60_000;
    private static final int CLASSES = 10;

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
        Energy energy = new Energy(columns, CLASSES, 20, CLASSES, Arithmetic.fastest());
        double[] start = values(1, energy.weights() + CLASSES * CLASSES, 0).row(0);
        return new Epochs(energy, rows, labels, 5, start).run(order, 1, 0, 1, Run.defaults());
    }
}
