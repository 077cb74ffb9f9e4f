package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.transfer.internal.Algebra;
import dev.ansatz.transfer.internal.EStep;
import dev.ansatz.transfer.internal.Pull;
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
        Pull pull = expectation();
        printCheck(sumOfSquares(Matrix.wrap(pull.moments())) + sumOfSquares(Matrix.of(pull.masses())));
    }

    @Benchmark
    public Pull expectation() {
        return pull(target);
    }

    @Benchmark
    public Matrix tenIterations() {
        Matrix centroids = target;
        for (int step = 0; step < 10; step++) {
            Pull pull = pull(centroids);
            centroids = target.times(Algebra.regression(
                    target,
                    pull.masses(),
                    Matrix.wrap(pull.moments()),
                    new double[dimensions],
                    Run.defaults().withThreads(threads)));
        }
        return centroids;
    }

    private Pull pull(Matrix centroids) {
        return new EStep(source.view(), centroids.view(), 0.05, false, Arithmetic.fastest())
                .pull(Run.defaults().withThreads(threads));
    }
}
