/** Downloads the data sets that do not ship, and converts them. Not promised to users. */
@NullMarked
package dev.ansatz.cli.internal;

import org.jspecify.annotations.NullMarked;
