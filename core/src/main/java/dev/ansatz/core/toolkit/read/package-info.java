/**
 * Reads a table row by row, for input that is too long to keep, such as an event log. {@link
 * dev.ansatz.core.toolkit.read.Records} has the current row, and takes rows from a {@code Feed}: a file, or cells that
 * another program has already split.
 */
@NullMarked
package dev.ansatz.core.toolkit.read;

import org.jspecify.annotations.NullMarked;
