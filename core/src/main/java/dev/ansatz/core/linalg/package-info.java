/** The matrix type. */
@NullMarked
package dev.ansatz.core.linalg;

import org.jspecify.annotations.NullMarked;
