/** Textbook methods to compare the others with, or to put in front of them. */
@NullMarked
package dev.ansatz.core.baseline;

import org.jspecify.annotations.NullMarked;
