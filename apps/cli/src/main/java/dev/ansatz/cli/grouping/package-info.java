/**
 * The commands of the grouping family.
 */
@NullMarked
package dev.ansatz.cli.grouping;

import org.jspecify.annotations.NullMarked;
