/** Baum-Welch. */
@NullMarked
package dev.ansatz.hmm.internal.learning;

import org.jspecify.annotations.NullMarked;
