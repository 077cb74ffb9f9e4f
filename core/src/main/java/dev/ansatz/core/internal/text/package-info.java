/** JSON, and tables for a terminal. */
@NullMarked
package dev.ansatz.core.internal.text;

import org.jspecify.annotations.NullMarked;
