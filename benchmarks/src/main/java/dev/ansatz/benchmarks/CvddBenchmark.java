package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.eval.Roc;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.coreset.Cvdd;
import dev.ansatz.coreset.OneClassModel;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** A whole CVDD fit on standard normal rows of 8 columns, in a heap of 1 GB. */
@Fork(
        value = 1,
        jvmArgsAppend = {Settings.VECTOR, "-Xmx1g", "-Xms1g"})
public class CvddBenchmark extends Settings {
    /** The width that LIBSVM gets too. */
    private static final double MEDIAN_DISTANCE = 3.83;

    @Param({"100000", "1000000"})
    public int rows;

    @Param({"0", "0.01"})
    public double nu;

    @Param({"1", "2"})
    public int threads;

    private UnlabeledData data = UnlabeledData.of(Matrix.of());

    @Setup
    public void makeRows() {
        data = UnlabeledData.of(normal(rows, 8, 1, 1));
    }

    @TearDown
    public void check() {
        OneClassModel model = fit();
        printCheck(Roc.area(model.scores(normal(5000, 8, 2, 3)), model.scores(normal(5000, 8, 1, 2))));
    }

    @Benchmark
    public OneClassModel fit() {
        return Cvdd.defaults()
                .withSigma(MEDIAN_DISTANCE)
                .withNu(nu)
                .fit(data, Run.defaults().withThreads(threads));
    }
}
