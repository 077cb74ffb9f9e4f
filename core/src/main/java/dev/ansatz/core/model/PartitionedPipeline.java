package dev.ansatz.core.model;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.core.toolkit.partition.data.PartitionedTable;
import dev.ansatz.core.toolkit.partition.data.RowPartition;
import dev.ansatz.core.toolkit.solve.TrainingData;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Fits the numeric steps of a pipeline, and its model, to a table in partitions. */
final class PartitionedPipeline {
    private PartitionedPipeline() {}

    /** Turns one partition of the table into numbers, on the machine that holds it. */
    private record Encoder(ColumnSelection columns, List<TableStep> steps, Map<String, Integer> classOfText)
            implements Serializable {
        RowPartition encode(PartitionedTable.Piece piece) {
            Table features = columns.select(piece.table());
            for (TableStep step : steps) {
                features = step.transform(features);
            }
            int[] labels = classOfText.isEmpty()
                    ? new int[features.size()]
                    : piece.table().columns(Role.LABEL).get(0).texts().stream()
                            .mapToInt(text -> Objects.requireNonNull(classOfText.get(text)))
                            .toArray();
            return new RowPartition(
                    (Preprocessing.passesMissing(steps) ? features.unlabeledWithMissing() : features.unlabeled())
                            .features()
                            .view(),
                    labels,
                    IntStream.range(piece.first(), piece.first() + labels.length)
                            .toArray());
        }
    }

    /** Applies the steps that were fitted to the screened sample to all partitions. */
    static PartitionedRows encode(
            PartitionedTable table, Table screened, List<TableStep> steps, UnlabeledData sample, boolean labeled) {
        List<String> classes = List.of();
        Map<String, Integer> classOfText = new HashMap<>();
        if (labeled) {
            LabeledData data = sample.withLabels(screened.labels());
            TrainingData.requireTwoClasses(data);
            classes = data.classes();
            int[] indices = data.classIndices();
            Column texts = screened.columns(Role.LABEL).get(0);
            IntStream.range(0, indices.length).forEach(row -> classOfText.put(texts.text(row), indices[row]));
        }
        Encoder encoder = new Encoder(ColumnSelection.of(screened), steps, classOfText);
        return new PartitionedRows(
                table.partitions().map(encoder::encode).kept(), sample.space(), classes, table.sampleLimit());
    }

    /** Applies a scaler to every partition. */
    static PartitionedRows scaled(PartitionedRows rows, Scaler scaler) {
        return new PartitionedRows(
                rows.partitions()
                        .flatMap((part, run) -> List.of(part.with(scaler.transform(Matrix.wrap(part.features()), run)
                                .view()))),
                scaler.outputSpace(rows.space()),
                rows.classes(),
                rows.sampleLimit());
    }
}
