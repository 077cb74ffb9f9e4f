package dev.ansatz.core.toolkit.partition.data;

import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.util.List;

/**
 * A table in partitions, in which no label is missing. If its rows are time steps, the parts and the sample hold whole
 * sequences, or the sample their beginnings.
 *
 * @param partitions tables with the same columns
 * @param sample some rows, or all; among them a value of each column, and every text that occurs
 * @param sampleLimit about the most rows to bring to one machine
 * @param notices what has been done to the rows so far
 */
public record PartitionedTable(Partitions<Piece> partitions, Table sample, int sampleLimit, List<String> notices) {
    /**
     * One partition of the table.
     *
     * @param table the rows
     * @param first the index of its first row in the whole table
     */
    public record Piece(Table table, int first) {}
}
