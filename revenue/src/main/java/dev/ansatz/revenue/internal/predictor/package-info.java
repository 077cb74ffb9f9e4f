/**
 * The ways to predict later spending from one observation window. Throughout, l is a user's spending in the window, r
 * that from then to the horizon, and b the improved baseline's prediction of r.
 *
 * <p>Start with {@code Predictors}, which builds the {@code Predictor} of each recipe from a {@code Cohort}, and reads
 * it from a file. {@code LinearPredictor} has the baselines and the linear models, and {@code EarlySpendingForest} the
 * forest. {@code SupportVectorRegression}, {@code ResidualNetworks} and {@code TweedieNetworks} improve on b, with
 * inputs from a {@code LogScaler}. {@code CompositePredictor}, {@code NeighbourCorrection} and {@code FeatureSelection}
 * wrap other predictors, as does {@code ExtendedPredictor}, which adds the features of properties and attributes.
 * {@code ActivityModel} predicts another target: whether a user is still active at the horizon.
 */
@NullMarked
package dev.ansatz.revenue.internal.predictor;

import org.jspecify.annotations.NullMarked;
