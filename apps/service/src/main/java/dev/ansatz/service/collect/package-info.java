/**
 * Segment's tracking protocol. {@code TrackingRoutes} speaks HTTP, and {@code Message} turns one message into an event,
 * with {@code Payment} for its money.
 */
@NullMarked
package dev.ansatz.service.collect;

import org.jspecify.annotations.NullMarked;
