/** Random forests. */
@NullMarked
package dev.ansatz.revenue.internal.forest;

import org.jspecify.annotations.NullMarked;
