package dev.ansatz.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.spark.internal.Frames;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** The one session of all tests, and their ways between tables and frames. */
final class Cluster {
    static final SparkSession SPARK = SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", false)
            // The stricter case: what passes with Kryo has also been through Java's serialisation.
            .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.sql.shuffle.partitions", 3)
            .config("spark.sql.codegen.wholeStage", false)
            .config("spark.sql.warehouse.dir", "target/warehouse")
            .getOrCreate();

    private Cluster() {}

    static Dataset<Row> frame(Table table, int partitions) {
        return frame(Frames.rowsOf(table), Frames.schemaOf(table.columns(), ""), partitions);
    }

    static Dataset<Row> frame(List<Row> rows, StructType schema, int partitions) {
        return SPARK.createDataFrame(
                JavaSparkContext.fromSparkContext(SPARK.sparkContext()).parallelize(rows, partitions), schema);
    }

    /** Returns the features as columns x0, x1 and so on. */
    static Table table(Matrix features, Column... more) {
        return Table.of(Stream.concat(
                        IntStream.range(0, features.columns())
                                .mapToObj(j -> Column.ofNumbers("x" + j, features.column(j))),
                        Stream.of(more))
                .toList());
    }

    static Table table(LabeledData data) {
        return table(data.features(), Column.ofText("label", data.labels())).withLabel("label");
    }

    static void assertClose(double[] actual, double[] expected) {
        double size = Arrays.stream(expected).map(Math::abs).max().orElseThrow();
        assertThat(actual).containsExactly(expected, within(1e-9 * size));
    }
}
