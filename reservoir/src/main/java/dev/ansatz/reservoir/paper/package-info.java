/**
 * The experiments on the model space, for {@code ansatz} and for their own {@code main} methods. They may change with
 * any version.
 *
 * <p>{@link dev.ansatz.reservoir.paper.UcrClassification} classifies series. {@link dev.ansatz.reservoir.paper.Faults}
 * runs a fault detector that it is given over the streams that {@link dev.ansatz.reservoir.paper.FaultyStream}
 * generates.
 */
@NullMarked
package dev.ansatz.reservoir.paper;

import org.jspecify.annotations.NullMarked;
