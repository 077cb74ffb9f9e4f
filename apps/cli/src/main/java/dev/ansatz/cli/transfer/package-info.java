/**
 * The commands of the transfer family.
 */
@NullMarked
package dev.ansatz.cli.transfer;

import org.jspecify.annotations.NullMarked;
