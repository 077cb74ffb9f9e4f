/**
 * The LVQ solver, model and providers. Not for use outside this module. Start with {@code LvqTraining}, which a trainer
 * creates either directly or through {@code RareClasses}.
 *
 * <ul>
 *   <li>Fitting: {@code LvqTraining} takes {@code TrainingRows} and {@code InitialPrototypes}, and minimises a {@code
 *       MeanCost} by L-BFGS. Each evaluation runs a {@code GradientTask} over every {@code LvqPartition}, on parameters
 *       arranged by {@code ParameterLayout}: as a {@code GradientPass}, or for local and diagonal metrics and missing
 *       values as a {@code DifferencePass}. {@code RareClasses} may refit, and then applies a {@code PriorShift}.
 *   <li>A learned distance: a {@code MetricPlan} starts each Ω within the {@code DataSpan}, and {@code NormalizedCost}
 *       scales it and adds the penalty.
 *   <li>The cost of one row: {@code MarginCost}, or {@code ConstrainedDistanceCost} and {@code ConstrainedMixtureCost}
 *       with their {@code Hinge}. Plain RSLVQ uses core's {@code PosteriorCost}.
 *   <li>The model: {@code PrototypeModel} predicts with a {@code PrototypeScorer}, whose {@code PrototypeDistances}
 *       follow a {@code Metric}. It reads that with {@code Relevances}, and keeps a {@code DataSummary} for figures.
 *   <li>Explanations: {@code Contributions}; {@code SmallestChanges} takes a {@code MovableRow} across {@code
 *       LinearBoundaries} or {@code QuadraticBoundaries}.
 *   <li>The providers: {@code LvqMethods} stores models with {@code LvqFormat} and shows them with {@code
 *       LvqDescription}, which calls {@code ClassSeparation}, {@code LvqFigures}, {@code RelevanceFigures} and {@code
 *       ProjectionPlot}.
 *   <li>The values of two options: {@code PrototypeCounts} and {@code ClassWeighting}.
 * </ul>
 */
@NullMarked
package dev.ansatz.lvq.internal;

import org.jspecify.annotations.NullMarked;
