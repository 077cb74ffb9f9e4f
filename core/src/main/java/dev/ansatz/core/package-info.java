/** The circumstances of a computation, and the exceptions that it can end with. */
@NullMarked
package dev.ansatz.core;

import org.jspecify.annotations.NullMarked;
