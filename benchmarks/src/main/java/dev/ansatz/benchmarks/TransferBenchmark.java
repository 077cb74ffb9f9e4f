package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.transfer.em.ExpectationStep;
import dev.ansatz.transfer.em.MaximizationStep;
import dev.ansatz.transfer.em.SufficientStatistics;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The paper's EM on 4000 source rows and 4000 centroids: its E-step alone, and ten whole iterations. */
public class TransferBenchmark extends Settings {
    private static final int ROWS = 4000;

    @Param({"2", "16"})
    public int dimensions;

    @Param({"1", "2"})
    public int threads;

    private Matrix source = Matrix.of();
    private Matrix target = Matrix.of();

    @Setup
    public void makeClouds() {
        source = normal(ROWS, dimensions, 1 / Math.sqrt(dimensions), 1);
        target = normal(ROWS, dimensions, 1 / Math.sqrt(dimensions), 2);
    }

    @TearDown
    public void check() {
        SufficientStatistics statistics = expectation();
        printCheck(sumOfSquares(Matrix.wrap(statistics.moments())) + sumOfSquares(Matrix.of(statistics.masses())));
    }

    @Benchmark
    public SufficientStatistics expectation() {
        return statisticsOf(target);
    }

    @Benchmark
    public Matrix tenIterations() {
        Matrix centroids = target;
        for (int step = 0; step < 10; step++) {
            SufficientStatistics statistics = statisticsOf(centroids);
            centroids = target.times(MaximizationStep.solve(
                    target,
                    statistics.masses(),
                    Matrix.wrap(statistics.moments()),
                    new double[dimensions],
                    Run.defaults().withThreads(threads)));
        }
        return centroids;
    }

    private SufficientStatistics statisticsOf(Matrix centroids) {
        return new ExpectationStep(source.view(), centroids.view(), 0.05, false, Arithmetic.fastest())
                .run(Run.defaults().withThreads(threads));
    }
}
