package dev.ansatz.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.plan.ConfiguredMethod;
import dev.ansatz.coreset.KernelRslvq;
import dev.ansatz.coreset.OneClassModel;
import dev.ansatz.hmm.BaumWelch;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.lvq.Glvq;
import dev.ansatz.lvq.Gmlvq;
import dev.ansatz.lvq.LvqModel;
import dev.ansatz.spark.internal.Cache;
import dev.ansatz.spark.internal.RddPartitions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Compares fits with those of one machine. The first step of L-BFGS is along the gradient, and that of Baum-Welch is
 * the expected counts, so equal models and costs after a few steps show that those are equal.
 */
class TrainingTest {
    private static final Table BLOBS = Cluster.table(Samples.blobs(900, 4, 3, 2, 1));

    @ParameterizedTest
    @CsvSource({
        "glvq,1",
        "gmlvq,2",
        "gmlvq,16",
        "lgmlvq,2",
        "grlvq,2",
        "rslvq,2",
        "constrained-glvq,2",
        "constrained-rslvq,2"
    })
    void prototypesTakeTheSameSteps(String method, int partitions) {
        String steps = method.startsWith("constrained") ? "4" : "2";
        LvqModel local = ConfiguredMethod.of(method)
                .with("", "max-iterations", steps)
                .with("", "prototypes", "2")
                .asLastStep()
                .fit(BLOBS)
                .model(LvqModel.class);
        LvqModel spread = AnsatzEstimator.of(method)
                .setOption("max-iterations", steps)
                .setOption("prototypes", 2)
                .fit(Cluster.frame(BLOBS, partitions))
                .pipeline()
                .model(LvqModel.class);

        assertThat(local.report().iterations()).isPositive();
        Cluster.assertClose(spread.report().history(), local.report().history());
        Cluster.assertClose(Samples.flat(spread.prototypes()), Samples.flat(local.prototypes()));
    }

    @Test
    void missingValuesAndAConstantFeatureAreTreatedAsOnOneMachine() {
        double[] values = BLOBS.column("x0").numbers();
        Arrays.setAll(values, row -> row % 7 == 0 ? Double.NaN : values[row]);
        Table table = BLOBS.withColumns(List.of(
                Column.ofNumbers("x0", values),
                BLOBS.column("x1"),
                Column.ofNumbers("x2", new double[values.length]),
                BLOBS.column("label")));
        Pipeline local = PipelineTrainer.of(Gmlvq.defaults().withMaxIterations(2))
                .withMissing(Missing.OBSERVED)
                .fit(table);
        AnsatzEstimator estimator =
                AnsatzEstimator.of("gmlvq").setOption("max-iterations", 2).setMissing(Missing.OBSERVED);
        Pipeline spread = estimator.fit(Cluster.frame(table, 3)).pipeline();
        Pipeline sampled =
                estimator.setSampleSize(150).fit(Cluster.frame(table, 3)).pipeline();

        Cluster.assertClose(spread.report().history(), local.report().history());
        assertThat(sampled.report().options()).containsEntry("rank", "2");
        assertThat(sampled.prepare(table, Run.defaults()).get(0, 0)).isNaN();
        Cluster.assertClose(
                sampled.prepare(table, Run.defaults()).row(1),
                local.prepare(table, Run.defaults()).row(1));
    }

    @Test
    void aSmallSampleChangesOnlyTheStart() {
        Pipeline local = PipelineTrainer.of(Glvq.defaults().withBeta(0)).fit(BLOBS);
        Pipeline spread = AnsatzEstimator.of("glvq")
                .setOption("beta", 0)
                .setOption("max-iterations", 15)
                .setSampleSize(150)
                .fit(Cluster.frame(BLOBS, 2))
                .pipeline();

        assertThat(spread.report().objective().orElseThrow())
                .isCloseTo(local.report().objective().orElseThrow(), withinPercentage(0.1));
        Cluster.assertClose(
                Samples.flat(spread.prepare(BLOBS, Run.defaults())),
                Samples.flat(local.prepare(BLOBS, Run.defaults())));
    }

    @Test
    void coreSetPrototypesLearnFromAllRowsWithABasisFromTheSample() {
        Pipeline spread = AnsatzEstimator.of("kernel-rslvq")
                .setOption("kernel", "rbf")
                .setOption("max-iterations", 5)
                .setSampleSize(300)
                .fit(Cluster.frame(BLOBS, 3))
                .pipeline();

        Table predicted = spread.predict(BLOBS);
        List<String> labels = BLOBS.labels();
        double cost = IntStream.range(0, BLOBS.size())
                .mapToDouble(row ->
                        -Math.log(predicted.column("score_" + labels.get(row)).number(row)))
                .sum();
        assertThat(spread.report().objective().orElseThrow()).isCloseTo(cost, withinPercentage(1e-7));
        Pipeline local = PipelineTrainer.of(
                        KernelRslvq.defaults().withKernel("rbf").withMaxIterations(5))
                .fit(BLOBS);
        assertThat(ConfusionMatrix.of(labels, predicted.column("prediction").texts())
                        .accuracy())
                .isCloseTo(
                        ConfusionMatrix.of(
                                        labels,
                                        local.predict(BLOBS)
                                                .column("prediction")
                                                .texts())
                                .accuracy(),
                        within(0.02));
    }

    @Test
    void theCoreSetHoldsOnAllRowsAlthoughTheDriverSawFew() {
        Table rows = Cluster.table(Samples.normal(6000, 3, 2));
        Pipeline spread = AnsatzEstimator.of("cvdd")
                .setOption("epsilon", 0.01)
                .setOption("c", 1e9)
                .setOption("trends", "knots")
                .setOption("rises", "x0:6")
                .setSampleSize(200)
                .fit(Cluster.frame(rows, 16))
                .pipeline();

        // A score is ln τ − ln g, and the bound is g ≥ (1 − ε)ρ.
        Table predicted = spread.predict(rows);
        OneClassModel model = spread.model(OneClassModel.class);
        double highest =
                Arrays.stream(predicted.column("score").numbers()).max().orElseThrow();
        assertThat(Math.exp(model.logLevel() - highest) / model.rho()).isBetween(0.99 - 1e-6, 1.0);
        assertThat(predicted.column("prediction").texts()).containsOnly("inlier");
        assertThat(spread.predict(Map.of("x0", 5.9, "x1", 0, "x2", 0)).label()).isEqualTo("inlier");
        assertThat(spread.predict(Map.of("x0", -5.9, "x1", 0, "x2", 0)).label()).isEqualTo("outlier");
    }

    @Test
    void trimmingAndTheThresholdAreThoseOfOneMachine() {
        Table rows = Cluster.table(Samples.normal(1500, 3, 3));
        Pipeline local =
                ConfiguredMethod.of("cvdd").with("", "nu", "0.05").asLastStep().fit(rows);
        Pipeline spread = AnsatzEstimator.of("cvdd")
                .setOption("nu", 0.05)
                .fit(Cluster.frame(rows, 2))
                .pipeline();

        // The scalers differ by rounding, and the solver stops within its tolerance of 1e-4.
        assertThat(spread.predict(rows).column("score").numbers())
                .containsExactly(local.predict(rows).column("score").numbers(), within(1e-3));
        assertThat(spread.predict(rows).column("prediction").texts())
                .isEqualTo(local.predict(rows).column("prediction").texts());
    }

    @ParameterizedTest
    @CsvSource({"true,1", "false,2", "true,16"})
    void baumWelchCountsTheSame(boolean symbols, int partitions) {
        double[] values = Samples.normal(1200, 1, 4).column(0);
        Column seen = symbols
                ? Column.ofText(
                        "seen",
                        Arrays.stream(values)
                                .mapToObj(value -> value > 0.5 ? "up" : value < -2 ? "" : "down")
                                .toList())
                : Column.ofNumbers("seen", values);
        // The steps of twelve sequences alternate.
        Table steps = Table.of(
                seen,
                Column.ofNumbers(
                        "unit",
                        IntStream.range(0, 1200).mapToDouble(i -> i % 12).toArray()));
        Hmm local = BaumWelch.defaults()
                .withStates(3)
                .withRestarts(1)
                .withMaxIterations(2)
                .fit(steps.withRole("unit", Role.GROUP).sequences());
        Dataset<Row> frame = Cluster.frame(steps, partitions);
        AnsatzModel stage = AnsatzEstimator.of("hmm")
                .setOption("states", 3)
                .setOption("restarts", 1)
                .setOption("max-iterations", 2)
                .setSequenceCol("unit")
                .fit(frame);

        Hmm spread = stage.pipeline().model(Hmm.class);
        Cluster.assertClose(spread.report().history(), local.report().history());
        Cluster.assertClose(Samples.flat(spread.transitions()), Samples.flat(local.transitions()));
        Cluster.assertClose(spread.start(), local.start());
        assertThat(stage.transform(frame).where("unit = 0").collectAsList().stream()
                        .mapToDouble(row -> row.getAs("prediction"))
                        .toArray())
                .containsExactly(stage.pipeline()
                        .predict(steps.selectRows(
                                IntStream.range(0, 100).map(i -> 12 * i).toArray()))
                        .column("prediction")
                        .numbers());
    }

    @Test
    void aSymbolThatTheSampleMissesIsStillInTheAlphabet() {
        double[] seen = IntStream.range(0, 6000)
                .mapToDouble(i -> i == 5999 ? 7 : i / 3 % 2)
                .toArray();
        Table steps = Table.of(
                Column.ofNumbers("seen", seen),
                Column.ofNumbers(
                        "unit",
                        IntStream.range(0, 6000).mapToDouble(i -> i % 20).toArray()),
                Column.ofNumbers(
                        "time", IntStream.range(0, 6000).mapToDouble(i -> i).toArray()));
        Hmm model = AnsatzEstimator.of("hmm")
                .setOption("restarts", 1)
                .setOption("max-iterations", 1)
                .setSequenceCol("unit")
                .setOrderCol("time")
                .setSampleSize(100)
                .fit(Cluster.frame(steps.selectRows(Seeds.permutation(6000, Seeds.stream(1, 1))), 2))
                .pipeline()
                .model(Hmm.class);

        assertThat(((CategoricalEmissions) model.emissions()).probabilities().columns())
                .isEqualTo(8);
        assertThat(model.report().objective().orElseThrow())
                .isCloseTo(
                        model.logLikelihood(
                                steps.withRole("unit", Role.GROUP)
                                        .withRole("time", Role.IGNORED)
                                        .sequences(),
                                Run.defaults()),
                        withinPercentage(1e-7));
    }

    @Test
    void aSignedCodeThatTheSampleMissesIsStillASymbol() {
        Table steps = Table.of(
                Column.ofNumbers(
                        "seen",
                        IntStream.range(0, 6000)
                                .mapToDouble(i -> i > 5997 ? -1 : i / 3 % 2)
                                .toArray()),
                Column.ofNumbers(
                        "unit",
                        IntStream.range(0, 6000).mapToDouble(i -> i % 20).toArray()));
        Hmm model = AnsatzEstimator.of("hmm")
                .setOption("restarts", 1)
                .setOption("max-iterations", 1)
                .setSequenceCol("unit")
                .setSampleSize(100)
                .fit(Cluster.frame(steps, 2))
                .pipeline()
                .model(Hmm.class);

        assertThat(model.symbolValues()).containsExactly(-1, 0, 1);
        assertThat(model.report().objective().orElseThrow())
                .isCloseTo(
                        model.logLikelihood(steps.withRole("unit", Role.GROUP).sequences()), withinPercentage(1e-7));
    }

    @Test
    void manyPartitionsAreMergedInTheirOrder() {
        List<String> words = IntStream.range(0, 40).mapToObj(i -> i + " ").toList();
        JavaRDD<String> parts =
                JavaSparkContext.fromSparkContext(Cluster.SPARK.sparkContext()).parallelize(words, 70);

        String joined = new RddPartitions<>(parts, new Cache()).reduce(word -> word, String::concat);
        assertThat(joined).isEqualTo(String.join("", words));
    }
}
