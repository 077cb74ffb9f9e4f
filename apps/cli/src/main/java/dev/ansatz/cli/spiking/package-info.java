/**
 * The command that simulates spiking networks.
 *
 * <p>Start with {@link dev.ansatz.cli.spiking.SimulateCommand}. It gets a network and its inputs from {@code
 * NetworkFlags}, whose {@code BuildFlags} read files through {@code SpikingTables}. It runs that with the {@code
 * LearningFlags} and {@code RecordingFlags}, and hands the result to {@code SimulationOutput}.
 */
@NullMarked
package dev.ansatz.cli.spiking;

import org.jspecify.annotations.NullMarked;
