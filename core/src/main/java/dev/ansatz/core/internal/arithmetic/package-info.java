/** Block arithmetic, with a Vector API implementation and a scalar twin. */
@NullMarked
package dev.ansatz.core.internal.arithmetic;

import org.jspecify.annotations.NullMarked;
