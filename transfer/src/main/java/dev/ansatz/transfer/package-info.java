/**
 * Aligns two tables that describe the same kind of thing, without knowing which row goes with which.
 *
 * <p>Start with the trainer {@link dev.ansatz.transfer.Aligner}. It takes {@link dev.ansatz.transfer.Clouds}, and
 * returns an {@link dev.ansatz.transfer.Alignment}, which maps and matches target rows. The stages of the fit are in
 * {@code internal}, and the two steps of its EM in {@code em}.
 */
@NullMarked
package dev.ansatz.transfer;

import org.jspecify.annotations.NullMarked;
