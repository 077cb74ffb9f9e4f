/**
 * Reads Parquet files through Apache's library, with parquet-floor standing in for Hadoop.
 *
 * <p>{@code ParquetFile} settles the columns and steps through the row groups. A {@code Leaf} follows one stored column
 * through its lists and maps, and {@code ParquetValues} turns its values into numbers or text. {@code Codecs} unpacks
 * pages. {@code HeldFile} stands in for a file when the input is a stream, and {@code RemoteFile} when it is on a
 * cluster.
 */
@NullMarked
package dev.ansatz.core.internal.read.parquet;

import org.jspecify.annotations.NullMarked;
