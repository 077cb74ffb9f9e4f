/**
 * The commands that work for every method, and know none by name: {@code fit}, {@code evaluate}, {@code predict},
 * {@code show} and {@code occlusion}.
 *
 * <p>{@code LearningCommand} turns the flags of the first two into a plan, and {@code TrainingSet} suits that plan to
 * the table. {@code evaluate} hands a {@code Protocol} to the {@code Scores} of the method's task. {@code
 * PredictionPicture} draws what {@code predict} has said.
 */
@NullMarked
package dev.ansatz.cli.learn;

import org.jspecify.annotations.NullMarked;
