/**
 * Readers of formats that need no guessing of a delimiter, header or decimal mark.
 *
 * <p>Each implements {@code FieldRows}, and fills a {@code FieldRow} for each row. A {@code FieldTable} makes batches
 * of them. The columns are settled before the first row, by a first pass where necessary: {@code Passes} opens the
 * content again. Nested values are named by their path in a tree of {@code Field}s.
 *
 * <p>{@code JsonLines} reads JSON, with a {@code JsonObjects} parser for each pass. {@code TimeSeriesFile} reads the
 * .ts files of time-series archives, and {@code ImageFolder} an image for each row.
 */
@NullMarked
package dev.ansatz.core.internal.read.fields;

import org.jspecify.annotations.NullMarked;
