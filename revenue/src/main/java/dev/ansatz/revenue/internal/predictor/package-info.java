/** The ways to predict later revenue from one observation window. */
@NullMarked
package dev.ansatz.revenue.internal.predictor;

import org.jspecify.annotations.NullMarked;
