/** The flags that the command line shares with the jar for Spark. */
@NullMarked
package dev.ansatz.cli.internal.flags;

import org.jspecify.annotations.NullMarked;
