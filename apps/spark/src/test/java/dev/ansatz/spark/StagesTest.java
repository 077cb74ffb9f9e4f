package dev.ansatz.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.lvq.Glvq;
import dev.ansatz.lvq.LvqModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.feature.VectorAssembler;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StagesTest {
    private static final Table BLOBS = Cluster.table(Samples.blobs(120, 2, 2, 4, 1));
    private static final Path FIXTURES = Path.of("../cli/src/test/resources/models");

    @TempDir
    Path folder;

    @Test
    void aSparkPipelineIsSavedWithItsStagesAndAnOrdinaryModelFile() throws IOException {
        Dataset<Row> frame = Cluster.frame(BLOBS, 2);
        new org.apache.spark.ml.Pipeline()
                .setStages(new PipelineStage[] {
                    new VectorAssembler()
                            .setInputCols(new String[] {"x0", "x1"})
                            .setOutputCol("features"),
                    quick().setFeatureCols("features").setOutputPrefix("lvq_")
                })
                .save(folder + "/plan");
        org.apache.spark.ml.Pipeline.load(folder + "/plan").fit(frame).save(folder + "/fitted");

        List<Row> scored =
                PipelineModel.load(folder + "/fitted").transform(frame).collectAsList();
        Pipeline stored;
        try (Stream<Path> files = Files.walk(folder)) {
            stored = Models.load(
                    files.filter(file -> file.endsWith("model.json"))
                            .findFirst()
                            .orElseThrow(),
                    Pipeline.class);
        }
        assertThat(stored.report().options()).containsEntry("max-iterations", "1");
        Table renamed = Table.of(
                BLOBS.column("x0").withName("features_0"), BLOBS.column("x1").withName("features_1"));
        assertThat(scored.stream().map(row -> row.<String>getAs("lvq_prediction")))
                .containsExactlyElementsOf(
                        stored.predict(renamed).column("prediction").texts());
        assertThat(Cluster.SPARK.sparkContext().getPersistentRDDs().size()).isZero();
    }

    static Stream<Path> storedModels() throws IOException {
        try (Stream<Path> files = Files.list(FIXTURES)) {
            return files
                    .filter(file -> file.toString().endsWith(".json")
                            && !file.toString().contains("hmm"))
                    .sorted()
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("storedModels")
    void scoresAsOneMachineDoes(Path file) {
        AnsatzModel stage = AnsatzModel.ofFile(file.toString(), Cluster.SPARK).setOutputPrefix("out ");
        Table rows = stage.pipeline().configure(Tables.reader()).read(FIXTURES.resolve("rows.csv"));
        List<Column> reversed = new ArrayList<>(rows.columns());
        Collections.reverse(reversed);

        List<Row> scored =
                stage.transform(Cluster.frame(rows.withColumns(reversed), 2)).collectAsList();

        for (Column expected : stage.pipeline().predict(rows).columns(Role.FEATURE)) {
            List<Object> found = scored.stream()
                    .map(row -> row.getAs("out " + expected.name()))
                    .toList();
            if (expected.isText()) {
                assertThat(found)
                        .isEqualTo(expected.texts().stream()
                                .map(text -> text.isEmpty() ? null : text)
                                .toList());
            } else {
                Cluster.assertClose(
                        found.stream().mapToDouble(value -> (Double) value).toArray(), expected.numbers());
            }
        }
    }

    @Test
    void nullsEmptyPartitionsAndARareClassAreLearnedFrom() {
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < 600; i++) {
            rows.add(RowFactory.create(
                    i == 5 ? null : i % 2 * 4 + i % 7 / 7.0,
                    i % 3,
                    i == 400 ? "blue" : "red",
                    i == 9 ? null : "c" + i % 2));
        }
        rows.add(RowFactory.create(50.0, 1, "red", "rare"));
        StructType schema = StructType.fromDDL("`size.cm` double, count int, colour string, label string");
        Dataset<Row> frame = Cluster.frame(List.of(), schema, 2).union(Cluster.frame(rows, schema, 3));

        Pipeline fitted = quick().setSampleSize(60).fit(frame).pipeline();

        assertThat(fitted.model(LvqModel.class).classes()).containsExactly("c0", "c1", "rare");
        assertThat(fitted.modelSpace().names()).contains("colour=blue");
        assertThat(fitted.predict(Map.of("size.cm", 49, "count", 1, "colour", "red"))
                        .label())
                .isEqualTo("rare");
        assertThat(fitted.report().notices()).contains("dropped 1 row with no label");
        assertThatThrownBy(() -> quick().setMissing(Missing.REFUSE).fit(frame))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("'size.cm' has a null");
    }

    @Test
    void refusesWhatCannotBeLearnedFrom() {
        Dataset<Row> frame = Cluster.frame(BLOBS, 2);
        Map<String, Dataset<Row>> cases = Map.of(
                "no column 'label'", frame.withColumnRenamed("label", "lable"),
                "numbers as strings", frame.withColumn("x0", functions.col("x0").cast("string")),
                "of the type date", frame.withColumn("x0", functions.current_date()),
                "infinite", frame.withColumn("x0", functions.lit(Double.POSITIVE_INFINITY)),
                "no rows", frame.limit(0),
                "at least two", frame.withColumn("label", functions.lit("a")));

        cases.forEach((message, data) -> assertThatThrownBy(() -> quick().fit(data))
                .isInstanceOf(DataException.class)
                .hasMessageContaining(message));
        assertThatThrownBy(() -> AnsatzEstimator.of("knn").fit(frame)).hasMessageContaining("these learn on Spark");
        assertThatThrownBy(() -> AnsatzEstimator.of("hmm").fit(frame)).hasMessageContaining("option `sequence`");
        assertThatThrownBy(() -> quick().setOption("prototype", 2)).hasMessageContaining("prototypes");
    }

    @Test
    void scoringChecksTheSchemaBeforeAnyRow() {
        AnsatzModel stage = AnsatzModel.of(PipelineTrainer.of(Glvq.defaults()).fit(BLOBS));

        assertThatThrownBy(() -> stage.transformSchema(StructType.fromDDL("x0 double")))
                .hasMessageContaining("no column 'x1'");
        assertThatThrownBy(() -> stage.transformSchema(StructType.fromDDL("x0 double, x1 string")))
                .hasMessageContaining("cast it");
        assertThatThrownBy(() -> stage.transformSchema(StructType.fromDDL("x0 int, X1 float, prediction string")))
                .hasMessageContaining("setOutputPrefix");
    }

    private static AnsatzEstimator quick() {
        return AnsatzEstimator.of("glvq").setOption("max-iterations", 1);
    }
}
