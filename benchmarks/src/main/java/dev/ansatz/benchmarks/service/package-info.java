/** Measures the live service from outside, as a process on loopback. {@code ServiceBenchmark} starts it all. */
@NullMarked
package dev.ansatz.benchmarks.service;

import org.jspecify.annotations.NullMarked;
