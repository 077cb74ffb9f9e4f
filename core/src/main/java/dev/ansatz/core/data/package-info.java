/**
 * Tables as they come from files, and the numeric data that trainers take.
 *
 * <p>{@link dev.ansatz.core.data.Tables} reads, through a {@code TableReader}, and writes, through {@code CsvOutput}. A
 * {@link dev.ansatz.core.data.Table} has {@code Column}s, each with a {@code Role}, and its {@code Origin} lets a
 * message name a line. A {@code DataSet} is a published table.
 *
 * <p>An {@link dev.ansatz.core.data.Input} turns a table into what a trainer takes: {@code UnlabeledData}, {@code
 * LabeledData} (with {@code Labels}), {@code RegressionData}, {@code Sequences} (with {@code TableSequences}) or
 * proximities (with {@code ProximityColumns}). Each is {@code Data}, which can be cut into a {@code Split}. A {@code
 * FeatureSpace} leads from scaled features back to the user's units.
 */
@NullMarked
package dev.ansatz.core.data;

import org.jspecify.annotations.NullMarked;
