package dev.ansatz.spark.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.read.RowBlock;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.CollectionAccumulator;

/** Applies a model to a table that was read from files. */
public final class TableScoring {
    private TableScoring() {}

    /**
     * Returns some of the table's columns as text, followed by the model's outputs.
     *
     * @param layout the table without rows
     * @param copied the places of the columns to copy
     * @param order the column that sorts the steps of sequences, or ""
     */
    public static Dataset<Row> apply(
            Pipeline pipeline,
            SpreadTable table,
            Table layout,
            int[] copied,
            String order,
            CollectionAccumulator<String> notices) {
        SparkSession spark = SparkSession.active();
        List<Column> outputs = Scoring.outputsOf(pipeline.predict(layout));
        ToIntFunction<String> output =
                Names.matcher(outputs.stream().map(Column::name).toList());
        Stream<Column> ids = Arrays.stream(copied)
                .mapToObj(layout.names()::get)
                .map(name -> Column.ofText(output.applyAsInt(name) < 0 ? name : name + "_id", List.of()));
        StructType schema = Frames.schemaOf(Stream.concat(ids, outputs.stream()).toList(), "");

        Broadcast<Carried> sent = new Carried(pipeline).sentTo(spark);
        Partitions.Mapper<RowBlock, Table> view = table.view();
        int rowsEach = Scoring.rowsAtOnce(pipeline);
        JavaRDD<RowBlock> blocks = pipeline.task().isSequential()
                ? WholeSequences.of(table, order).map(WholeSequences::rows)
                : table.parts().flatMap(part -> cut(part.rows(), rowsEach));
        return spark.createDataFrame(
                blocks.flatMap(block -> scored(sent.value().model(Pipeline.class), view.apply(block), copied, notices)),
                schema);
    }

    private static Iterator<RowBlock> cut(RowBlock rows, int rowsEach) {
        return IntStream.iterate(0, first -> first < rows.size(), first -> first + rowsEach)
                .mapToObj(first -> rows.select(IntStream.range(first, Math.min(rows.size(), first + rowsEach))
                        .toArray()))
                .iterator();
    }

    private static Iterator<Row> scored(
            Pipeline pipeline, Table rows, int[] copied, CollectionAccumulator<String> notices) {
        Table predicted = pipeline.predict(rows, RddPartitions.taskRun());
        Scoring.report(predicted, notices);
        List<Column> columns = Stream.concat(
                        Arrays.stream(copied)
                                .mapToObj(rows.columns()::get)
                                .map(column -> Column.ofText(column.name(), column.texts())),
                        Scoring.outputsOf(predicted).stream())
                .toList();
        return IntStream.range(0, rows.size())
                .mapToObj(row -> RowFactory.create(Frames.cells(columns, row).toArray()))
                .iterator();
    }
}
