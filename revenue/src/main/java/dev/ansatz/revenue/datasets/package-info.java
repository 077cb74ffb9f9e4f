/**
 * The named event logs ({@code ShopLog}), for the command line and the experiments. This package may change with any
 * version.
 */
@NullMarked
package dev.ansatz.revenue.datasets;

import org.jspecify.annotations.NullMarked;
