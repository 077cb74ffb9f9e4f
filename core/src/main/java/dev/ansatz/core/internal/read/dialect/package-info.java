/**
 * Works out a table's <i>dialect</i>: its delimiter, header and decimal mark. It also finds what is not data: {@code
 * BodyRows} skips repeated headers, comments and footnotes, and {@code Totals} recognises rows of sums or means. {@code
 * UnitSigns} reads a column of prices or percentages as numbers.
 *
 * <p>{@code Delimiters} guesses the delimiter from the first lines. {@code CellTable} then takes rows of cells,
 * perhaps through {@code Transposition} or {@code Padding}. It asks {@code Layout} where the table lies, which asks
 * {@code HeaderGuess} about the first row, and it reads numbers with {@code Decimals}. {@code NumpyHeader} uncomments a
 * header, and {@code Money} reads amounts with a currency. A {@code Stretch} is the part of a long file that one of
 * several readers takes. {@code Notations} checks that the marks and signs of several files fit together.
 */
@NullMarked
package dev.ansatz.core.internal.read.dialect;

import org.jspecify.annotations.NullMarked;
