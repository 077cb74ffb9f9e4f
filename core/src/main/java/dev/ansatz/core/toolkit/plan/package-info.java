/**
 * From options as text to a fitted pipeline, for the command line and for Spark.
 *
 * <p>A {@link dev.ansatz.core.toolkit.plan.ConfiguredMethod} is a method that was found by name, with its options set.
 * A {@link dev.ansatz.core.toolkit.plan.FitPlan} adds the preprocessing and the tuning, with its {@code TuningScore}.
 * {@code LabelKind} decides whether a label holds classes or quantities, for the methods that predict either.
 */
@NullMarked
package dev.ansatz.core.toolkit.plan;

import org.jspecify.annotations.NullMarked;
