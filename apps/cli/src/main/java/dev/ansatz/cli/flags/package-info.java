/**
 * The flags that several commands share, some of them with the jar for Spark.
 *
 * <p>{@code FormatFlags} say how a file is written, and {@code ReadingFlags} also which column is what; {@code
 * LabelFile} and {@code PictureFile} read other inputs. {@code OptionFlags} makes a flag of each option of a trainer,
 * and {@code PlanFlags} adds those of a fit. {@code LogFlags}, {@code LearnerFlags}, {@code CostFlags} and {@code
 * ForecastFlags} are for {@code revenue}.
 */
@NullMarked
package dev.ansatz.cli.flags;

import org.jspecify.annotations.NullMarked;
