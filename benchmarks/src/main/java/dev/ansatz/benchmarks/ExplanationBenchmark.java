package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Knn;
import dev.ansatz.core.baseline.Lda;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.coreset.Cvdd;
import dev.ansatz.lvq.Gmlvq;
import dev.ansatz.lvq.Lgmlvq;
import dev.ansatz.revenue.RandomForest;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A pipeline's explanation beside its prediction of the same 20,000 rows, on one thread. */
public class ExplanationBenchmark extends Settings {
    private static final Run ONE_THREAD = Run.defaults().withThreads(1);

    @Param({"gmlvq", "lgmlvq", "lda", "knn", "forest", "cvdd"})
    public String method = "";

    private final Table rows = table(20_000, 2);
    private Pipeline model = PipelineTrainer.of(Lda.defaults()).fit(table(600, 1));

    @Setup
    public void fit() {
        PipelineTrainer trainer = switch (method) {
            case "gmlvq" -> PipelineTrainer.of(Gmlvq.defaults());
            case "lgmlvq" -> PipelineTrainer.of(Lgmlvq.defaults());
            case "lda" -> PipelineTrainer.of(Lda.defaults());
            case "knn" -> PipelineTrainer.of(Knn.defaults());
            case "forest" -> PipelineTrainer.of(RandomForest.defaults().classifier());
            case "cvdd" -> PipelineTrainer.of(Input.UNLABELED, Cvdd.defaults());
            default -> throw new IllegalArgumentException("unknown method " + method);
        };
        model = trainer.fit(table(600, 1));
    }

    @Benchmark
    public Table predict() {
        return model.predict(rows, ONE_THREAD);
    }

    @Benchmark
    public Table explain() {
        return model.explain(rows, ONE_THREAD);
    }

    private static Table table(int size, int seed) {
        Matrix values = normal(size, 20, 1, seed);
        List<String> labels = IntStream.range(0, size)
                .mapToObj(row -> values.get(row, 0) > values.get(row, 1) ? "a" : "b")
                .toList();
        return Table.ofRows("class", labels, Table.of(values).names(), values).withLabel("class");
    }
}
