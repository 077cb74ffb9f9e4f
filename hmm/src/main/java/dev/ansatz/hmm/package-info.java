/** Hidden Markov models: built by hand, fitted by Baum-Welch, or sampled under a prior that finds their size. */
@NullMarked
package dev.ansatz.hmm;

import org.jspecify.annotations.NullMarked;
