/**
 * Reads one sheet of an Excel {@code Workbook} as rows of cells.
 */
@NullMarked
package dev.ansatz.core.internal.read.sheet;

import org.jspecify.annotations.NullMarked;
