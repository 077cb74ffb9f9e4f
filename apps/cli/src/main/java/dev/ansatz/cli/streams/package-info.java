/**
 * The commands that detect faults in a stream, with the reservoir module.
 *
 * <p>{@link dev.ansatz.cli.streams.FaultsCommand} lists them. {@code FaultsFitCommand} learns a model, and {@code
 * FaultsWatchCommand} opens a stream and hands it to {@code VerdictPrinter}. {@link dev.ansatz.cli.streams.SvddFaults}
 * is no command, but the experiment that needs both the reservoir and the coreset module.
 */
@NullMarked
package dev.ansatz.cli.streams;

import org.jspecify.annotations.NullMarked;
