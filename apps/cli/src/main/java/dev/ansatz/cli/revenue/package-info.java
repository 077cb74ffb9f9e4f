/**
 * The commands of {@code ansatz revenue}, which {@code RevenueCommand} lists.
 *
 * <p>{@code evaluate}, {@code fit} and {@code profiles} extend {@code RevenueLogCommand}, and read a log with windows
 * of the user's choice. {@code predict} and {@code report} extend {@code RevenueForecastCommand}, and read it as a
 * model's training log was read. Both read through {@code LogFiles}. The flags that Spark shares are in {@code
 * cli.flags}.
 */
@NullMarked
package dev.ansatz.cli.revenue;

import org.jspecify.annotations.NullMarked;
