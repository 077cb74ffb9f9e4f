/**
 * The page of {@code ansatz revenue report}.
 *
 * <p>{@code CampaignPage} puts the sections in order, and each of them has a class. They read the {@code Findings},
 * where a {@code Judged} is a verdict with the users that it rests on, and format with {@code Wording}.
 */
@NullMarked
package dev.ansatz.revenue.internal.page;

import org.jspecify.annotations.NullMarked;
