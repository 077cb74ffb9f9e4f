/**
 * The built-in networks, for the command line, the experiments and the benchmarks. {@link
 * dev.ansatz.spiking.examples.ExampleNetwork} builds them all with the public API. This package may change with any
 * version.
 */
@NullMarked
package dev.ansatz.spiking.examples;

import org.jspecify.annotations.NullMarked;
