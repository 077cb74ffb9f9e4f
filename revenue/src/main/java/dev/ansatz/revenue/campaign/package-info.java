/**
 * Totals of campaigns and verdicts on them, for Ansatz's own applications. This package may change with any version.
 *
 * <p>Start with {@code Grouping}. It sums the {@code UserValue}s of a campaign or week into a {@code GroupTotal} with
 * its {@code Outlook}, spreads the campaign's costs over its users with {@code DailyCosts}, and has the {@code Judge}
 * reach a {@code Verdict}, with the day of {@code Payback}. {@code GroupTable} lays the totals out, and {@code
 * CampaignReport} is what the commands call.
 */
@NullMarked
package dev.ansatz.revenue.campaign;

import org.jspecify.annotations.NullMarked;
