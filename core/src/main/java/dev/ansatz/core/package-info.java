/**
 * The context of a computation, which is a {@link dev.ansatz.core.Run} that reports {@link dev.ansatz.core.Progress},
 * and the exceptions that it can end with.
 */
@NullMarked
package dev.ansatz.core;

import org.jspecify.annotations.NullMarked;
