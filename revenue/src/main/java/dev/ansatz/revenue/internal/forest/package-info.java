/**
 * Random forests. {@code Forest} ranks the features once ({@code RankedColumns}), and {@code TreeGrowth} grows each
 * {@code DecisionTree}. {@code RegressionForest} and {@code ClassificationForest} are the models around a forest, and
 * the two {@code Method} classes provide and store them.
 */
@NullMarked
package dev.ansatz.revenue.internal.forest;

import org.jspecify.annotations.NullMarked;
