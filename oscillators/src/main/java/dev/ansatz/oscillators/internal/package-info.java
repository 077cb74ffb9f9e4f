/** The storage and arithmetic of couplings. Not promised to users. */
@NullMarked
package dev.ansatz.oscillators.internal;

import org.jspecify.annotations.NullMarked;
