/**
 * Draws figures and writes reports.
 */
@NullMarked
package dev.ansatz.report;

import org.jspecify.annotations.NullMarked;
