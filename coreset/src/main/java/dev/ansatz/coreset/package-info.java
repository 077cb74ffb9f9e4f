/** Enclosing balls, and two uses of their core sets: outlier detection and sparse kernel prototypes. */
@NullMarked
package dev.ansatz.coreset;

import org.jspecify.annotations.NullMarked;
