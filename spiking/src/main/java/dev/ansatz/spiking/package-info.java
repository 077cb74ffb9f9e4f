/** An exact, event-driven simulator of spiking networks. Times are in milliseconds, and rates in Hz. */
@NullMarked
package dev.ansatz.spiking;

import org.jspecify.annotations.NullMarked;
