/**
 * What the module's methods share. Not for use outside this module.
 *
 * <p>Start with {@code DualSolver}, which solves the quadratic programs of the one-class models and of {@code
 * BallSearch}. That grows the core set of an enclosing ball, for {@code MinimumBall} and for kernel RSLVQ. {@code
 * RowNames} serves the descriptions of both kinds of model.
 */
@NullMarked
package dev.ansatz.coreset.internal;

import org.jspecify.annotations.NullMarked;
