/**
 * Costs and totals of campaigns, for Ansatz's own applications. This package may change with any version.
 *
 * <p>{@code CampaignReport} sets {@code CampaignCosts} beside a forecast. A {@code GroupTotal} is the sum over the
 * {@code UserValue}s of one campaign or week.
 */
@NullMarked
package dev.ansatz.revenue.campaign;

import org.jspecify.annotations.NullMarked;
