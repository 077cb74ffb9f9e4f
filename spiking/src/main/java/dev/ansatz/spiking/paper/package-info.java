/**
 * The demonstrations that the paper on spiking networks names. They may change with any version.
 *
 * <p>{@link dev.ansatz.spiking.paper.Circuits} and {@link dev.ansatz.spiking.paper.Brunel} run the built-in example
 * networks. {@link dev.ansatz.spiking.paper.RankOrder}, {@link dev.ansatz.spiking.paper.ImageSegmentation} and {@link
 * dev.ansatz.spiking.paper.StdpVersusHebb}, with its {@code SpikePatterns}, build their own.
 */
@NullMarked
package dev.ansatz.spiking.paper;

import org.jspecify.annotations.NullMarked;
