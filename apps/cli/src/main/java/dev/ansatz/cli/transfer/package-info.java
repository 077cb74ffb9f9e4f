/**
 * The command {@code ansatz align}.
 *
 * <p>{@code AlignCommand} has the flags, of which the aligner's are generated from its options, and prints the result.
 * {@code TableAlignment} prepares the two tables and fits; {@code PairsFile} reads the known pairs.
 */
@NullMarked
package dev.ansatz.cli.transfer;

import org.jspecify.annotations.NullMarked;
