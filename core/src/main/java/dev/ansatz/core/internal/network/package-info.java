/** A small neural network, and its optimiser. */
@NullMarked
package dev.ansatz.core.internal.network;

import org.jspecify.annotations.NullMarked;
