/**
 * Turns files into columns of cells. {@code Formats} recognises a file by its first bytes and opens the reader of its
 * format, or names its {@code UnreadableKind}.
 *
 * <p>The readers are in {@code text}, {@code binary}, {@code sheet}, {@code fields} and {@code parquet}. Delimited text
 * and spreadsheets go on through {@code dialect}, which finds the table in them. All deliver the batches of {@code
 * cells}. {@code JoinedFiles} makes one table of several files, with a {@code JoinedHeading}, and a {@code
 * JoinedColumn} for each column.
 */
@NullMarked
package dev.ansatz.core.internal.read;

import org.jspecify.annotations.NullMarked;
