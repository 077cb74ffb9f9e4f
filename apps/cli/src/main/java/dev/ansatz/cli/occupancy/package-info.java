/**
 * The commands of the occupancy family.
 */
@NullMarked
package dev.ansatz.cli.occupancy;

import org.jspecify.annotations.NullMarked;
