/**
 * The analysis of kinetics over several lag times. {@code LagScan} fits the models, chooses the lag and sets up the
 * Chapman-Kolmogorov test; {@code Microstates} gives it initial models.
 * {@code KineticsReport} makes the tables of the result, and {@code KineticsFigures} its
 * figures.
 */
@NullMarked
package dev.ansatz.hmm.internal.kinetics;

import org.jspecify.annotations.NullMarked;
