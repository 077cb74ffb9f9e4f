/**
 * Optimisers. {@link dev.ansatz.core.toolkit.solve.Lbfgs} minimises a smooth {@code Objective} with the help of {@code
 * LineSearch}, and {@link dev.ansatz.core.toolkit.solve.Adam} takes stochastic gradient steps. {@link
 * dev.ansatz.core.toolkit.solve.Iterations} records the objective and reports the progress of any iterative fit. {@code
 * TrainingData} has the checks that a trainer makes before it starts.
 */
@NullMarked
package dev.ansatz.core.toolkit.solve;

import org.jspecify.annotations.NullMarked;
