/**
 * Learning in the model space: each series, or window of a stream, is represented by the linear read-out that predicts
 * it from the states of an echo state network.
 *
 * <p>Start with {@link dev.ansatz.reservoir.Reservoir}, the fixed recurrent layer, and {@link
 * dev.ansatz.reservoir.Distance}, which compares two read-outs. Four trainers build on them. Each declares its options,
 * and calls a solver in {@code internal}:
 *
 * <ul>
 *   <li>{@link dev.ansatz.reservoir.ReadOuts} fits a {@link dev.ansatz.reservoir.ReadOutModel}, which turns a series
 *       into features.
 *   <li>{@link dev.ansatz.reservoir.ModelSpace} fits a {@link dev.ansatz.reservoir.ModelSpaceClassifier} on those
 *       features and on pooled states.
 *   <li>{@link dev.ansatz.reservoir.Forecaster} fits a {@link dev.ansatz.reservoir.ForecastModel}.
 *   <li>{@link dev.ansatz.reservoir.FaultDetection} fits a {@link dev.ansatz.reservoir.FaultModel}, whose monitor
 *       scores a stream step by step.
 * </ul>
 */
@NullMarked
package dev.ansatz.reservoir;

import org.jspecify.annotations.NullMarked;
