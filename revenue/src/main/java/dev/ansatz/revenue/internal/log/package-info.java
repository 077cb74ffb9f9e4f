/**
 * Turns the rows of a log into each user's daily sums, in one pass.
 *
 * <p>Start with {@code LogParser}. It finds the columns of its {@code LogOptions} with {@code LogColumns}, parses times
 * with {@code TimeParser}, and adds each row to a {@code PartialLog}. There {@code LogChecks} looks for mixed
 * currencies, and {@code DateOrderResolver} passes the row to an {@code EventAggregator}, which keeps the {@code
 * LogDays} and a {@code UserHistory} of {@code SparseSums} for each user. The result is {@code UserProfiles}, which
 * computes six features for each of the {@code Channels}.
 */
@NullMarked
package dev.ansatz.revenue.internal.log;

import org.jspecify.annotations.NullMarked;
