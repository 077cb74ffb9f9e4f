/** From the rows of a log to each user's daily sums. */
@NullMarked
package dev.ansatz.revenue.internal.log;

import org.jspecify.annotations.NullMarked;
