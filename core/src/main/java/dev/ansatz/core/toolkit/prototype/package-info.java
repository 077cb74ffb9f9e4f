/**
 * The costs of prototype classifiers, as far as the LVQ family and kernel RSLVQ share them. A {@code Codebook} knows
 * the class of each prototype. A {@code RowCost} turns one row's distances to the prototypes into its cost and
 * gradient. {@code PosteriorCost} is that of RSLVQ, on the class posteriors that {@code Mixture} computes.
 */
@NullMarked
package dev.ansatz.core.toolkit.prototype;

import org.jspecify.annotations.NullMarked;
