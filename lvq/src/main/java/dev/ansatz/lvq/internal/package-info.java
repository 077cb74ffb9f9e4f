/**
 * The LVQ solver, model and providers. Not for use outside this module. Start with {@code LvqTraining}, which a trainer
 * creates either directly or through {@code RareClasses}.
 *
 * <ul>
 *   <li>Fitting: {@code LvqTraining} takes {@code InitialPrototypes}, and minimises a {@code MeanCost} by L-BFGS. Each
 *       evaluation runs a {@code GradientPass} over every {@code LvqPartition}, on parameters arranged by {@code
 *       ParameterLayout}. {@code RareClasses} may refit, and then applies a {@code PriorShift}.
 *   <li>The cost of one row: {@code MarginCost}, or {@code ConstrainedDistanceCost} and {@code ConstrainedMixtureCost}
 *       with their {@code Hinge}. Plain RSLVQ uses core's {@code PosteriorCost}.
 *   <li>The model: {@code PrototypeModel} predicts with a {@code PrototypeScorer}, and keeps a {@code DataSummary} for
 *       figures.
 *   <li>The providers: {@code LvqMethods} stores models with {@code LvqFormat} and shows them with {@code
 *       LvqDescription}, which calls {@code ClassSeparation}, {@code LvqFigures} and {@code ProjectionPlot}.
 *   <li>The values of two options: {@code PrototypeCounts} and {@code ClassWeighting}.
 * </ul>
 */
@NullMarked
package dev.ansatz.lvq.internal;

import org.jspecify.annotations.NullMarked;
