/**
 * Sums over data that is cut into partitions, so that one solver serves threads and Spark.
 *
 * <p>A solver sees only {@link dev.ansatz.core.toolkit.partition.Partitions}. On one machine that is {@code
 * LocalPartitions}, which adds up results in a fixed order through {@code OrderedMerge}. {@link
 * dev.ansatz.core.toolkit.partition.RowSampling} draws samples that do not depend on the cut. The package {@code data}
 * below this one has training data in this form.
 */
@NullMarked
package dev.ansatz.core.toolkit.partition;

import org.jspecify.annotations.NullMarked;
