/**
 * The one way to write options.
 *
 * <p>A {@link dev.ansatz.core.toolkit.options.Setting} declares an option once: its name, help, default, range and
 * spelling. {@link dev.ansatz.core.toolkit.options.Settings} is the immutable map of the values that have been set.
 * {@code Assignments} reads and writes values such as {@code a=1,b=2}.
 */
@NullMarked
package dev.ansatz.core.toolkit.options;

import org.jspecify.annotations.NullMarked;
