package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.coreset.Cvdd;
import dev.ansatz.coreset.KernelRslvq;
import dev.ansatz.coreset.KernelRslvqModel;
import dev.ansatz.coreset.OneClassModel;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;

/** Scoring one row with a one-class model, and a whole kernel RSLVQ fit. Add {@code -prof gc} to see the garbage. */
public class CoresetModelBenchmark extends Settings {
    private final Matrix rows = normal(10_000, 8, 1, 1);
    private final LabeledData quadrants = LabeledData.of(
            rows,
            IntStream.range(0, rows.rows())
                    .mapToObj(row -> rows.get(row, 0) * rows.get(row, 1) > 0 ? "same" : "other")
                    .toList());
    private final OneClassModel detector = Cvdd.defaults().fit(quadrants.unlabeled());
    private final double[] probe = rows.row(0);

    @Benchmark
    public double scoreOneRow() {
        return detector.score(probe);
    }

    @Benchmark
    public KernelRslvqModel kernelRslvq() {
        return KernelRslvq.defaults()
                .withPrototypesPerClass(5)
                .fit(quadrants, Run.defaults().withThreads(1));
    }
}
