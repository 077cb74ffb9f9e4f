/**
 * The commands of the spiking family.
 */
@NullMarked
package dev.ansatz.cli.spiking;

import org.jspecify.annotations.NullMarked;
