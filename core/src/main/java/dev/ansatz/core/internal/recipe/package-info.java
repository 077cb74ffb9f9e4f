/** A method with its options, as a command line or a Spark pipeline names them. */
@NullMarked
package dev.ansatz.core.internal.recipe;

import org.jspecify.annotations.NullMarked;
