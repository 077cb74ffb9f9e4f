/**
 * The rows, columns and size limits that all readers share. A <i>batch</i> is a run of consecutive rows, stored column
 * by column.
 *
 * <p>Every reader delivers {@code RowBatches}. A {@code RowBatch} has the {@code Cells} of each column, with their
 * numbers in a {@code DoubleList}. A {@code ColumnBuilder} collects one column and infers its type, and a {@code
 * BatchBuilder} has one for each column. A <i>marker</i> is a text that stands for a missing value, such as NA; {@code
 * MarkerWords} tracks those that could also be real values, and {@code MarkedValues} applies the user's own
 * to typed values.
 *
 * <p>A reader of delimited text or sheets first yields {@code CellRows}, one {@code CellRow} at a time, whose numbers
 * {@code NumberSyntax} parses. {@code Limits} refuses input that is too large, and {@code UnusedOptions} names the
 * options that a format has no use for.
 */
@NullMarked
package dev.ansatz.core.internal.read.cells;

import org.jspecify.annotations.NullMarked;
