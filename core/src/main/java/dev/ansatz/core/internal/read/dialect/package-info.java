/**
 * Works out how a table is written: its delimiter, header and decimal mark.
 *
 * <p>{@code Delimiters} guesses the first from a sample of the text. {@code CellTable} then takes rows of cells,
 * perhaps through {@code Transposition} or {@code Padding}. It asks {@code Layout} where the table lies, which asks
 * {@code HeaderGuess} about the first row, and it reads numbers with {@code Decimals}. {@code NumpyHeader} uncomments a
 * header, and {@code Money} reads amounts with a currency. A {@code Stretch} is the part of a long file that one of
 * several readers takes.
 */
@NullMarked
package dev.ansatz.core.internal.read.dialect;

import org.jspecify.annotations.NullMarked;
