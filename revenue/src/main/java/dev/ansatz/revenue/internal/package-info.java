/** The stored model, its forecasts and the campaign view. Not promised to users. */
@NullMarked
package dev.ansatz.revenue.internal;

import org.jspecify.annotations.NullMarked;
