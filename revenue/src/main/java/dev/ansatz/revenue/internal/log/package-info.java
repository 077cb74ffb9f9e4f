/**
 * Turns the rows of a log into each user's daily sums, in one pass.
 *
 * <p>Start with {@code LogParser}. For each file it finds the {@code LogColumns}, by its {@code LogOptions} and by
 * {@code ColumnSynonyms}. A {@code RowParser} then turns each row into an {@code Event}, with the help of {@code
 * RowFilter}, {@code UserIds}, {@code TimeParser}, {@code Amounts}, {@code StatusColumns}, {@code Disputes} and {@code
 * RowCurrency}.
 *
 * <p>The events go into a {@code PartialLog}. There {@code DateOrderResolver} passes each to an {@code
 * EventAggregator}, which keeps a {@code UserHistory} of {@code SparseSums} for each user, and the {@code LogDays}. The
 * result is {@code UserProfiles}, which computes six features for each of the {@code Channels}.
 *
 * <p>{@code FeatureCells} adds a row's properties to the history's {@code PropertySums}, which a {@code PropertySeries}
 * summarises, and {@code AttributeCells} its {@code UserAttributes}. {@code ProfileColumns} lays all of that out as a
 * table. A {@code UserRowParser} adds the rows of a {@code UserTable} to the same histories, and the {@code UserCensus}
 * decides who gets a profile.
 *
 * <p>Rows whose {@code Attribution} may list an event twice wait in the history's {@code DoubleAttribution}.
 *
 * <p>What only a whole log can show is judged at the end, from summaries that merge in any order: {@code
 * DuplicateRows}, {@code StrayDates} and {@code PartialDay} read each day's {@code DayTally}, and {@code LogChecks},
 * {@code FeatureColumns} and {@code LogCurrency} keep the rest.
 */
@NullMarked
package dev.ansatz.revenue.internal.log;

import org.jspecify.annotations.NullMarked;
