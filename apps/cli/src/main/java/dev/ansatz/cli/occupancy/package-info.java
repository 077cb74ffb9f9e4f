/**
 * The command {@code ansatz occupancy}.
 *
 * <p>{@code OccupancyCommand} loads or trains the classifier, feeds the log to a mapper and prints the figures. {@code
 * MapImage} writes the picture.
 */
@NullMarked
package dev.ansatz.cli.occupancy;

import org.jspecify.annotations.NullMarked;
