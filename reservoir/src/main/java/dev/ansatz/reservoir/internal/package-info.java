/** Read-outs, their distances and the models on them. Not for use outside Ansatz. */
@NullMarked
package dev.ansatz.reservoir.internal;

import org.jspecify.annotations.NullMarked;
