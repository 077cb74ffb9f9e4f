/**
 * The entry point for the project's benchmarks: {@link dev.ansatz.reservoir.benchmark.SingleReadOut} lets them time the
 * inner loop without the scaling around it. It is not for users, and may change with any version.
 */
@NullMarked
package dev.ansatz.reservoir.benchmark;

import org.jspecify.annotations.NullMarked;
