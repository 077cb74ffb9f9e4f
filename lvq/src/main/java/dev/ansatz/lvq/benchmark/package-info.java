/**
 * The inner step of a fit, {@link dev.ansatz.lvq.benchmark.GlvqGradient}, for Ansatz's benchmarks. It may change in any
 * version.
 */
@NullMarked
package dev.ansatz.lvq.benchmark;

import org.jspecify.annotations.NullMarked;
