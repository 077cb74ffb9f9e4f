/** Small networks, trained by RPROP. */
@NullMarked
package dev.ansatz.revenue.internal.network;

import org.jspecify.annotations.NullMarked;
