package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.lvq.benchmark.GlvqGradient;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.TearDown;

/** One evaluation of the GLVQ cost and its gradient at the size of MNIST: 60000 x 784, ten classes. */
public class GlvqBenchmark extends Settings {
    private static final int ROWS = 60_000;
    private static final int CLASSES = 10;
    private static final int COLUMNS = 784;

    @Param({"1", "2"})
    public int threads;

    private final GlvqGradient gradient = new GlvqGradient(
            values(ROWS, COLUMNS, 0),
            IntStream.range(0, ROWS).map(row -> row % CLASSES).toArray(),
            CLASSES,
            10);
    private final double[] prototypes = values(CLASSES, COLUMNS, 1).view().values();

    @TearDown
    public void check() {
        printCheck(sumOfSquares(Matrix.of(costAndGradient())));
    }

    @Benchmark
    public double[] costAndGradient() {
        return gradient.at(prototypes, Run.defaults().withThreads(threads));
    }
}
