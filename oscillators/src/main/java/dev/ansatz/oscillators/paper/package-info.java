/**
 * The experiments on grouping with oscillators. They may change with any version.
 *
 * <p>{@link dev.ansatz.oscillators.paper.Locking} and {@link dev.ansatz.oscillators.paper.Frequencies} reproduce the
 * paper on its {@code PlantedPartition}. {@link dev.ansatz.oscillators.paper.Shapes} groups other data.
 */
@NullMarked
package dev.ansatz.oscillators.paper;

import org.jspecify.annotations.NullMarked;
