/**
 * The inner step of a fit, {@link dev.ansatz.invariance.benchmark.AdamEpoch}, for Ansatz's benchmarks. It may change in
 * any version.
 */
@NullMarked
package dev.ansatz.invariance.benchmark;

import org.jspecify.annotations.NullMarked;
