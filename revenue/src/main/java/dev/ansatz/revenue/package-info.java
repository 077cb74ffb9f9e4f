/** Lifetime value from a log of early behaviour; and forests, networks and rules for any table. */
@NullMarked
package dev.ansatz.revenue;

import org.jspecify.annotations.NullMarked;
