/** The experiments of the paper on revenue in freemium games. */
@NullMarked
package dev.ansatz.revenue.paper;

import org.jspecify.annotations.NullMarked;
