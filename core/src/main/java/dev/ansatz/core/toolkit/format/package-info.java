/**
 * What is known about a table before its rows are read: {@code ReadOptions} is what the user has said about the file,
 * and {@code Heading} what the reader has found in it.
 */
@NullMarked
package dev.ansatz.core.toolkit.format;

import org.jspecify.annotations.NullMarked;
