/** Learning in the model space: each series, or window of a stream, is represented by a small model fitted to it. */
@NullMarked
package dev.ansatz.reservoir;

import org.jspecify.annotations.NullMarked;
