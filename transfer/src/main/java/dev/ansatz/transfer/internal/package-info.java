/** The stages of the alignment, the model and its file format. */
@NullMarked
package dev.ansatz.transfer.internal;

import org.jspecify.annotations.NullMarked;
