/**
 * The command that simulates spiking networks.
 *
 * <p>Start with {@link dev.ansatz.cli.spiking.SimulateCommand}. It gets a network and its inputs from {@code
 * NetworkFlags}, which reads files through {@code SpikingTables}, runs it, and hands the result to {@code
 * SimulationOutput}.
 */
@NullMarked
package dev.ansatz.cli.spiking;

import org.jspecify.annotations.NullMarked;
