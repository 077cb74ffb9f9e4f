/**
 * Training data in partitions, which may lie on other machines. A trainer that can learn from it implements {@link
 * dev.ansatz.core.toolkit.partition.data.PartitionedTrainer}.
 *
 * <p>Spark hands a pipeline a {@code PartitionedTable}. Preprocessing turns that into {@code PartitionedRows}, each
 * partition a {@code RowPartition}. A model of sequences takes {@code PartitionedSequences}.
 */
@NullMarked
package dev.ansatz.core.toolkit.partition.data;

import org.jspecify.annotations.NullMarked;
