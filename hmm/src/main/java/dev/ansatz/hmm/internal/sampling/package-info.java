/** The sampler of the sparse-spectrum model. */
@NullMarked
package dev.ansatz.hmm.internal.sampling;

import org.jspecify.annotations.NullMarked;
