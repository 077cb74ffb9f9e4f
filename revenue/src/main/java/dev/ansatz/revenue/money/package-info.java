/**
 * Currencies, exchange rates and costs, for Ansatz's own applications. This package may change with any version.
 *
 * <p>{@code Currencies} names and formats money. A {@code RateFile} reads {@code ExchangeRates}, and {@code DateCells}
 * the dates in a file.
 */
@NullMarked
package dev.ansatz.revenue.money;

import org.jspecify.annotations.NullMarked;
