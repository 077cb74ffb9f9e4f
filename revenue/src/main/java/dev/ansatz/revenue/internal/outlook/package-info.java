/**
 * Carries users' predictions forward to the present: what each will still pay, and how sure that is.
 *
 * <p>A user's expected spending at an age is their prediction, times the {@code SpendingCurve} at that age, times a
 * level. The level is the product of that of their cohort, who are the users of one first day, and a factor of their
 * campaign. {@code Dispersion} says how far single users scatter around this.
 *
 * <p>In training, {@code ChainLadder} estimates all three from users of every age, {@code OldAccounts} finds those who
 * only look new, and {@code DriftBackTest} measures how far such forecasts have missed. {@code OutlookModel} keeps the
 * results.
 *
 * <p>In prediction, each user's {@code Remainder} adds to the {@code LevelEvidence}, from which {@code Levels} derives
 * the {@code CohortLevels} and each {@code CampaignFactor}. With those a remainder becomes a {@code Pending} amount,
 * and such amounts add up to a total with an interval.
 */
@NullMarked
package dev.ansatz.revenue.internal.outlook;

import org.jspecify.annotations.NullMarked;
