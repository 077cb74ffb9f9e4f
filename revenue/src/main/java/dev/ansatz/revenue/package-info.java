/**
 * Customer lifetime value from a log of early behaviour; and forests, networks and rules for any table.
 *
 * <p>Start with {@link dev.ansatz.revenue.LogReader}, which turns an event log into {@code Profiles}; {@code
 * SimulatedGame} makes up such a log. The trainer {@code LifetimeValue} fits a {@code RevenueModel} to them, which
 * predicts a {@code Forecast}. {@code RevenueScore} evaluates the trainer on held-out users.
 *
 * <p>{@code RandomForest}, {@code NeuralNetwork} and {@code Ripper} are the general learners behind it. Their models
 * are {@code ForestModel} and {@code ForestClassifier}, {@code NetworkModel} and {@code NetworkClassifier}, and {@code
 * RuleSet}.
 */
@NullMarked
package dev.ansatz.revenue;

import org.jspecify.annotations.NullMarked;
