/** Maps from laser scans, in which each cell is judged by its last 20 observations. */
@NullMarked
package dev.ansatz.occupancy;

import org.jspecify.annotations.NullMarked;
