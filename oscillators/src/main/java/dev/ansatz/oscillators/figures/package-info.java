/**
 * Figures of groups, for the command line and the experiments. {@link dev.ansatz.oscillators.figures.GroupFigures}
 * draws them all from the public API. This package may change with any version.
 */
@NullMarked
package dev.ansatz.oscillators.figures;

import org.jspecify.annotations.NullMarked;
