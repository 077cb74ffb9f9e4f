/** What a given model says about a sequence. */
@NullMarked
package dev.ansatz.hmm.internal.inference;

import org.jspecify.annotations.NullMarked;
