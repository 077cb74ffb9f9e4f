/**
 * The commands that work for every method, and know none by name: {@code fit}, {@code evaluate}, {@code predict},
 * {@code show} and {@code occlusion}.
 *
 * <p>{@code LearningCommand} turns the flags of the first two into a plan, and {@code TrainingSet} settles the label
 * and screens the table. {@code evaluate} hands a {@code Protocol} to the {@code Scores} of the method's task. {@code
 * PredictionPicture} draws the plot of {@code predict}.
 */
@NullMarked
package dev.ansatz.cli.learn;

import org.jspecify.annotations.NullMarked;
