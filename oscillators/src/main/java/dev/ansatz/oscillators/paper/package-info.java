/** The experiments of the paper on grouping with oscillators. */
@NullMarked
package dev.ansatz.oscillators.paper;

import org.jspecify.annotations.NullMarked;
