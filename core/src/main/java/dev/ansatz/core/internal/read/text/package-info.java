/**
 * Readers of text. {@code DecodedText} turns bytes into characters. {@code DelimitedRows} splits those into cells.
 * {@code Arff}, with {@code ArffHeader} and {@code ArffTokens}, and {@code Libsvm} read their formats from {@code
 * TextLines}.
 */
@NullMarked
package dev.ansatz.core.internal.read.text;

import org.jspecify.annotations.NullMarked;
