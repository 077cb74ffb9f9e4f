/**
 * What all readers fill.
 *
 * <p>A reader of text or sheets yields {@code CellRows}, one {@code CellRow} at a time, whose numbers {@code
 * NumberSyntax} parses. Every reader adds its cells to a {@code BatchBuilder}, which has a {@code ColumnBuilder} for
 * each column, and delivers {@code RowBatches}. A {@code RowBatch} has the {@code Cells} of each column, their numbers
 * in a {@code DoubleList}. {@code Limits} refuses input that is too large.
 */
@NullMarked
package dev.ansatz.core.internal.read.cells;

import org.jspecify.annotations.NullMarked;
