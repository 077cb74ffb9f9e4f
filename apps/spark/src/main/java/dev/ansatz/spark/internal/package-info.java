/**
 * Runs Ansatz on Spark's data frames, and on files.
 *
 * <p>Rows come as a {@code SpreadTable}. {@code FrameRows} makes one from each {@code Slot} of a frame's {@code
 * Columns}. {@code FileTable} makes one from the {@code InputFiles} of a {@code FileListing}, which core's readers read
 * on the executors.
 *
 * <p>{@code SparkFit} checks a plan. {@code RowFit} takes a {@code Census} and a sample of the {@code NumberedRows},
 * and applies a {@code RowFilter}; {@code SequenceFit} gathers {@code WholeSequences}. Both give the solver {@code
 * RddPartitions}. {@code Scoring} applies a {@code Carried} model to a frame, whose sequences {@code Steps} brings
 * together, and {@code TableScoring} applies it to files. {@code LogScan} reads an event log. {@code Box}, {@code
 * Cache}, {@code Failures} and {@code ModelStore} deal with Spark's serialisation, storage, errors and file systems.
 */
@NullMarked
package dev.ansatz.spark.internal;

import org.jspecify.annotations.NullMarked;
