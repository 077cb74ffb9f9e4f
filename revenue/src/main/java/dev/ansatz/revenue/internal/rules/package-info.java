/** RIPPER. */
@NullMarked
package dev.ansatz.revenue.internal.rules;

import org.jspecify.annotations.NullMarked;
