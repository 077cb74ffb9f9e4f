/**
 * The features of properties and attributes, which a model has beside the six of each channel.
 *
 * <p>Start with {@code ExtraFeatures}, the ones that a model uses. Each belongs to a {@code FeatureGroup}: the {@code
 * PropertyFeatures} of one series, or the {@code AttributeFeatures} of one attribute. {@code FeatureChoice} picks them
 * from all that a log offers, with the help of {@code ScoreTest}.
 */
@NullMarked
package dev.ansatz.revenue.internal.feature;

import org.jspecify.annotations.NullMarked;
