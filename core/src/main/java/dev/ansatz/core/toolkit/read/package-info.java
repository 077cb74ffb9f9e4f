/**
 * Reads input that is too long to keep, or too long for one machine.
 *
 * <p>{@link dev.ansatz.core.toolkit.read.Records} has the current row of an event log, and takes rows from a {@code
 * Feed}: a file, or cells that another program has already split.
 *
 * <p>{@link dev.ansatz.core.toolkit.read.SplitFiles} lets {@code Workers} read a {@code FileSet} with the readers of
 * one machine. The {@code Splitter} cuts each file into <i>splits</i>: a {@code FileSplit} is a run of rows for one
 * worker. A {@code SplitReader} delivers one as records or as {@code RowBlock}s. A first pass over each split, its
 * {@code Survey}, finds where its rows end, and gathers {@code ColumnEvidence}, from which {@code TableColumns} types
 * the columns.
 */
@NullMarked
package dev.ansatz.core.toolkit.read;

import org.jspecify.annotations.NullMarked;
