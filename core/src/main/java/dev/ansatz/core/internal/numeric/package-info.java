/** Numerical routines on matrices that several methods share. */
@NullMarked
package dev.ansatz.core.internal.numeric;

import org.jspecify.annotations.NullMarked;
