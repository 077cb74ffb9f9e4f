/**
 * Currencies, exchange rates and costs, for Ansatz's own applications. This package may change with any version.
 *
 * <p>{@code Currencies} names and formats money. A {@code RateFile} reads {@code ExchangeRates}, and a {@code CostFile}
 * reads {@code Costs}: {@code CostColumns} finds the columns by name, {@code TotalRows} drops the sums, and {@code
 * CostPeriods} dates the other rows. {@code Overlaps} keeps a cost from counting twice. Both kinds of file read their
 * dates with {@code DateCells}.
 */
@NullMarked
package dev.ansatz.revenue.money;

import org.jspecify.annotations.NullMarked;
