/** Aligns two tables that describe the same kind of thing, without knowing which row goes with which. */
@NullMarked
package dev.ansatz.transfer;

import org.jspecify.annotations.NullMarked;
