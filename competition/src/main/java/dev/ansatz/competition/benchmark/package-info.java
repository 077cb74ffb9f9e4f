/**
 * The inner steps of two detectors, {@link dev.ansatz.competition.benchmark.DetectorSteps}, for Ansatz's benchmarks.
 * They may change in any version.
 */
@NullMarked
package dev.ansatz.competition.benchmark;

import org.jspecify.annotations.NullMarked;
