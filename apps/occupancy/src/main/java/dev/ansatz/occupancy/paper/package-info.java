/** The experiments on dynamic cells. Not for use outside Ansatz. */
@NullMarked
package dev.ansatz.occupancy.paper;

import org.jspecify.annotations.NullMarked;
