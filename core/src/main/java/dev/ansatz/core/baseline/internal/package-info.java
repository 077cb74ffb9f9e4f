/**
 * The baselines' solvers, models and providers. {@code Neighbors}, {@code Discriminants} and {@code PrincipalAxes} are
 * each a solver and its model. {@code RidgePath} solves for a {@code LinearFunction}. Each {@code ...Method} stores and
 * shows a model, drawing with {@code Curves}.
 */
@NullMarked
package dev.ansatz.core.baseline.internal;

import org.jspecify.annotations.NullMarked;
