/**
 * The commands that detect faults in a stream, and the plots over time, with the reservoir module.
 *
 * <p>{@link dev.ansatz.cli.streams.FaultsCommand} lists them. {@code FaultsFitCommand} learns a model, and {@code
 * FaultsWatchCommand} opens a stream and hands it to {@code VerdictPrinter}. {@link dev.ansatz.cli.streams.SvddFaults}
 * is no command, but the experiment that needs both the reservoir and the coreset module.
 *
 * <p>{@code FaultPicture} and {@link dev.ansatz.cli.streams.ForecastPicture} draw over a {@link
 * dev.ansatz.cli.streams.TimeAxis}, and reduce a long stream to its {@code Envelope}.
 */
@NullMarked
package dev.ansatz.cli.streams;

import org.jspecify.annotations.NullMarked;
