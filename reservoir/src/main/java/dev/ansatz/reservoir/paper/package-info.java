/** The experiments on the model space. Not for use outside Ansatz. */
@NullMarked
package dev.ansatz.reservoir.paper;

import org.jspecify.annotations.NullMarked;
