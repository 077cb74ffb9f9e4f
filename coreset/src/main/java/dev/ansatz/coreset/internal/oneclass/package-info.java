/**
 * SVDD and CVDD, with and without prior knowledge. Start with {@code OneClassTraining}, which runs these steps.
 *
 * <ul>
 *   <li>Knowledge: the trainer hands over its {@code Knowledge}, whose text {@code KnowledgeSyntax} reads. In the
 *       model's units a statement becomes a {@code ValidRange}, a {@code Stretch}, or knots from {@code KnotPlacement}.
 *   <li>Preparation: {@code NeighbourDistances} gives the kernel width, and {@code DensityTrimming} removes isolated
 *       rows, using {@code OrderStatistics}.
 *   <li>Solving: {@code CoreSetSolver} adds the violators that {@code RowMargins} finds, each as a {@code KernelTerm}.
 *       The solution is a {@code KernelExpansion}.
 *   <li>Calibration: fits without each of the {@code CalibrationFolds} give the {@code HeldOutScores}, which set the
 *       threshold and each {@code OperatingPoint}.
 * </ul>
 *
 * <p>The model is a {@code OneClassDetector} with its {@code DecisionFunction}. The providers in {@code
 * OneClassMethods} store it with {@code OneClassFormat}, and show it with {@code OneClassDescription}, {@code
 * BoundaryPlot} and {@code ZeroContour}.
 */
@NullMarked
package dev.ansatz.coreset.internal.oneclass;

import org.jspecify.annotations.NullMarked;
