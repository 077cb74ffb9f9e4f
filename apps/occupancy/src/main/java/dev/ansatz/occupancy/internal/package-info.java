/** Windows, rays, the simulator and the classifiers. Not for use outside Ansatz. */
@NullMarked
package dev.ansatz.occupancy.internal;

import org.jspecify.annotations.NullMarked;
