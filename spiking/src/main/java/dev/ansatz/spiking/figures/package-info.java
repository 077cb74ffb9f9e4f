/**
 * Figures of spikes, for the command line and the experiments. {@link dev.ansatz.spiking.figures.SpikeFigures} draws
 * them all from the public API. This package may change with any version.
 */
@NullMarked
package dev.ansatz.spiking.figures;

import org.jspecify.annotations.NullMarked;
