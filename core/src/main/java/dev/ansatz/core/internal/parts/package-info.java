/** Training data in parts, which may lie on other machines. */
@NullMarked
package dev.ansatz.core.internal.parts;

import org.jspecify.annotations.NullMarked;
