/**
 * The commands of the revenue family.
 */
@NullMarked
package dev.ansatz.cli.revenue;

import org.jspecify.annotations.NullMarked;
