/** Finds methods and experiments. */
@NullMarked
package dev.ansatz.core.internal.plugin;

import org.jspecify.annotations.NullMarked;
