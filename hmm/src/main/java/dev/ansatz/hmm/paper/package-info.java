/** Experiments on the sparse-spectrum model, whose paper has none. */
@NullMarked
package dev.ansatz.hmm.paper;

import org.jspecify.annotations.NullMarked;
