/** Grouping by the synchrony of Kuramoto oscillators. */
@NullMarked
package dev.ansatz.oscillators;

import org.jspecify.annotations.NullMarked;
