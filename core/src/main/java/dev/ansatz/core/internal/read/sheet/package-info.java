/**
 * Reads one sheet of an Excel file as rows of cells.
 *
 * <p>The {@code Workbook} finds the sheet among the {@code Parts} of the archive. {@code SheetCells} parses it, twice:
 * the {@code SheetOutline} learns its width and each merged {@code Range}, and then {@code SheetRows} puts the rows
 * together, with the dates that {@code DateStyles} spells. {@code GroupHeadings} makes one header of two levels.
 */
@NullMarked
package dev.ansatz.core.internal.read.sheet;

import org.jspecify.annotations.NullMarked;
