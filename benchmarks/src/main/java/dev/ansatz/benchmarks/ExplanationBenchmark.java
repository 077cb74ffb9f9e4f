package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Lda;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.Explainable;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.coreset.Cvdd;
import dev.ansatz.lvq.Gmlvq;
import dev.ansatz.revenue.RandomForest;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * An explanation beside a prediction of the same 20,000 rows, on one thread. It should cost at most three times as
 * much.
 */
public class ExplanationBenchmark extends Settings {
    private static final Run ONE_THREAD = Run.defaults().withThreads(1);

    @Param({"gmlvq", "lda", "forest", "cvdd"})
    public String method = "";

    @Param({"20", "200"})
    public int features;

    private Matrix rows = Matrix.of();
    private Explainable model = Lda.defaults().fit(training(2));

    @Setup
    public void fit() {
        LabeledData data = training(features);
        rows = normal(20_000, features, 1, 2);
        model = switch (method) {
            case "gmlvq" -> Gmlvq.defaults().fit(data);
            case "lda" -> Lda.defaults().fit(data);
            case "forest" -> RandomForest.defaults().classifier().fit(data);
            case "cvdd" -> Cvdd.defaults().fit(data.unlabeled());
            default -> throw new IllegalArgumentException("unknown method " + method);
        };
    }

    @Benchmark
    public Table predict() {
        return model.outputs(rows, ONE_THREAD);
    }

    @Benchmark
    public Explanations explain() {
        return model.explain(rows, ONE_THREAD);
    }

    private static LabeledData training(int features) {
        Matrix values = normal(600, features, 1, 1);
        return LabeledData.of(
                values,
                IntStream.range(0, values.rows())
                        .mapToObj(row -> values.get(row, 0) > values.get(row, 1) ? "a" : "b")
                        .toList());
    }
}
