/** Turns files into columns of cells. */
@NullMarked
package dev.ansatz.core.internal.read;

import org.jspecify.annotations.NullMarked;
