/** Draws reports for the command line. Not promised to users. */
@NullMarked
package dev.ansatz.report.internal;

import org.jspecify.annotations.NullMarked;
