/**
 * The work behind the dashboard. {@code Scheduler} decides when each {@code Job} runs. {@code Training} selects
 * features and fits models, and {@code Scoring} turns a game's daily sums into its {@code Report}.
 */
@NullMarked
package dev.ansatz.service.jobs;

import org.jspecify.annotations.NullMarked;
