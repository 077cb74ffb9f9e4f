package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.kernel.Kernels;
import dev.ansatz.core.linalg.Matrix;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The RBF Gram matrix of 4000 rows. */
public class GramBenchmark extends Settings {
    @Param({"2", "16", "256"})
    public int columns;

    @Param({"1", "2"})
    public int threads;

    private Matrix rows = Matrix.of();

    @Setup
    public void makeRows() {
        rows = values(4000, columns, 0);
    }

    @TearDown
    public void check() {
        printCheck(sumOfSquares(rbf()));
    }

    @Benchmark
    public Matrix rbf() {
        return Kernels.rbfGamma(1.0 / columns).gram(rows, Run.defaults().withThreads(threads));
    }
}
