package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The product of a 2000 x 256 and a 256 x 2000 matrix, into a new matrix. */
public class ProductBenchmark extends Settings {
    private final Matrix left = values(2000, 256, 0);
    private final Matrix right = values(256, 2000, 1);
    private final DMatrixRMaj ejmlLeft = new DMatrixRMaj(left.toArray());
    private final DMatrixRMaj ejmlRight = new DMatrixRMaj(right.toArray());

    /** The threads of Ansatz. */
    @State(Scope.Benchmark)
    public static class Threads {
        @Param({"1", "2"})
        public int threads;
    }

    @TearDown
    public void check() {
        printCheck(sumOfSquares(left.times(right)));
    }

    @Benchmark
    public Matrix vector(Threads state) {
        return left.times(right, Run.defaults().withThreads(state.threads));
    }

    @Benchmark
    @Fork(
            value = 1,
            jvmArgsAppend = {HEAP, FULL_HEAP})
    public Matrix scalar() {
        return left.times(right, Run.defaults().withThreads(1));
    }

    @Benchmark
    public DMatrixRMaj ejml() {
        return CommonOps_DDRM.mult(ejmlLeft, ejmlRight, null);
    }
}
