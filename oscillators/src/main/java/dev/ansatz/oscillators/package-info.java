/**
 * Grouping by the synchrony of Kuramoto oscillators.
 *
 * <p>Start with {@link dev.ansatz.oscillators.Kuramoto}, which takes {@link dev.ansatz.oscillators.Couplings} and
 * returns a {@link dev.ansatz.oscillators.Grouping}. It builds each {@link dev.ansatz.oscillators.OscillatorNetwork}
 * through {@code Dynamics}, and lets {@code MultilevelSearch} merge and split groups. {@link
 * dev.ansatz.oscillators.FrequencySearch} runs many of its networks to evolve their frequencies.
 *
 * <p>For the rows of a table, {@link dev.ansatz.oscillators.Couplings} calls {@code WalkCouplings}. That has {@code
 * WalkLengthSearch} choose a scale, by running {@code MultilevelSearch} at each candidate.
 */
@NullMarked
package dev.ansatz.oscillators;

import org.jspecify.annotations.NullMarked;
