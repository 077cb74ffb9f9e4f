/**
 * Random forests. {@code Forest} ranks the features once ({@code RankedColumns}), and {@code TreeGrowth} grows each
 * {@code DecisionTree} on a {@code Bootstrap} sample. At a node, {@code RankSort} orders the rows by a feature, and an
 * {@code Impurity} finds the best cut. {@code RegressionForest} and {@code ClassificationForest} are the models around
 * a forest, and the two {@code Method} classes provide and store them.
 */
@NullMarked
package dev.ansatz.revenue.internal.forest;

import org.jspecify.annotations.NullMarked;
