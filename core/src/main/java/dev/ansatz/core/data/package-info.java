/**
 * Tables as they come from files, and the numeric data that trainers take.
 *
 * <p>{@link dev.ansatz.core.data.Tables} reads, through a {@code TableReader}, and writes, through {@code CsvOutput}. A
 * {@link dev.ansatz.core.data.Table} has {@code Column}s, each with a {@code Role}. Its {@code Origin} lets a message
 * name a row's line, and with {@code FileStarts} its file. {@code NamedFiles} are published data that is known by a
 * name, and a {@code DataSet} is such data that is a table. A {@code Picture} is one image; an {@code ImageShape} says
 * that a table's rows are images.
 *
 * <p>An {@link dev.ansatz.core.data.Input} turns a table into what a trainer takes: {@code UnlabeledData}, {@code
 * LabeledData} (with {@code Labels}), {@code RegressionData}, {@code Sequences} (with {@code TableSequences}) or {@code
 * Proximities} (with {@code ProximityColumns}). Each is {@code Data}, which can be cut into a {@code Split}; {@code
 * LabeledRows} are those with a row of numbers and a class for each item. {@code Scaling} names the ways to scale
 * features, and a {@code FeatureSpace} leads from scaled features back to the user's units.
 */
@NullMarked
package dev.ansatz.core.data;

import org.jspecify.annotations.NullMarked;
