/** The {@code ansatz} command. It knows no method or experiment by name. */
@NullMarked
package dev.ansatz.cli;

import org.jspecify.annotations.NullMarked;
