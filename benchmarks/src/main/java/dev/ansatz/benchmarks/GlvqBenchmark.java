package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.prototype.RowCost;
import dev.ansatz.lvq.internal.MarginCost;
import dev.ansatz.lvq.internal.MeanCost;
import dev.ansatz.lvq.internal.Rows;
import dev.ansatz.lvq.internal.Shape;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.TearDown;

/** One evaluation of the GLVQ cost and its gradient at the size of MNIST: 60000 x 784, ten classes. */
public class GlvqBenchmark extends Settings {
    private static final int ROWS = 60_000;
    private static final int CLASSES = 10;
    private static final Shape SHAPE = new Shape(CLASSES, 784, 0);

    @Param({"1", "2"})
    public int threads;

    private final List<Rows> partitions = Rows.partition(
            values(ROWS, SHAPE.dimension(), 0).view(),
            IntStream.range(0, ROWS).map(row -> row % CLASSES).toArray(),
            SHAPE.operationsPerRow());
    private final double[] prototypes =
            values(CLASSES, SHAPE.dimension(), 1).view().values();
    private final double[] weights =
            DoubleStream.generate(() -> 1.0 / ROWS).limit(CLASSES).toArray();
    private final RowCost cost =
            new MarginCost(new Codebook(IntStream.range(0, CLASSES).toArray(), CLASSES), 10);

    @TearDown
    public void check() {
        printCheck(sumOfSquares(Matrix.of(costAndGradient())));
    }

    @Benchmark
    public double[] costAndGradient() {
        double[] gradient = new double[prototypes.length];
        Partitions<Rows> data = Partitions.local(partitions, Run.defaults().withThreads(threads));
        new MeanCost(data, SHAPE, cost, weights, Arithmetic.fastest()).evaluate(prototypes, gradient);
        return gradient;
    }
}
