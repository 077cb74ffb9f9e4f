/**
 * The steps of reading a log and summing a forecast on several machines, for Ansatz's own applications such as the jar
 * for Spark. The results equal those of one machine. This package may change with any version.
 *
 * <ul>
 *   <li>{@code DistributedLog} reads each partition of a data frame into {@code LogChunk}s, and {@code SplitLog} each
 *       split of a file. {@code SplitUserTable} does the same for a users table.
 *   <li>Their summaries are added up. Given that sum, each chunk yields its {@code UserEvents}, which are merged by
 *       user.
 *   <li>With the {@code UserCounts}, the sum also yields the {@code ProfileFactory}, which turns any batch of users
 *       into profiles. {@code ProfileLayout} lays those out.
 *   <li>{@code DistributedTotals} gathers the levels from all batches, and then sums their forecasts by group.
 * </ul>
 */
@NullMarked
package dev.ansatz.revenue.distributed;

import org.jspecify.annotations.NullMarked;
