/** The demonstrations that the paper on spiking networks names. */
@NullMarked
package dev.ansatz.spiking.paper;

import org.jspecify.annotations.NullMarked;
