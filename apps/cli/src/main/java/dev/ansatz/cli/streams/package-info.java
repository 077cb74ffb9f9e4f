/**
 * The commands of the streams family.
 */
@NullMarked
package dev.ansatz.cli.streams;

import org.jspecify.annotations.NullMarked;
