/**
 * Runs Ansatz on Spark's data frames.
 *
 * <p>{@code SparkFit} checks a plan. {@code RowFit} or {@code SequenceFit} then finds each {@code Slot} of the {@code
 * Columns}, packs rows into a {@code ColumnBatch} each, takes a {@code Census} of the values, and gives the solver
 * {@code RddPartitions}. {@code Scoring} applies a {@code Carried} model, and {@code Steps} brings the rows of a
 * sequence together. {@code LogScan} reads an event log. {@code Box}, {@code Cache}, {@code Failures} and {@code
 * ModelStore} deal with Spark's serialisation, storage, errors and file systems.
 */
@NullMarked
package dev.ansatz.spark.internal;

import org.jspecify.annotations.NullMarked;
