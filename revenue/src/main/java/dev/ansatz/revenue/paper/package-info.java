/**
 * The experiments of the paper on revenue in freemium games. Each is a {@code NamedExperiment}. {@code
 * ModelComparison}, {@code HeavyPayerRules} and {@code IntervalCoverage} run on each {@code ExperimentLog}; {@code
 * ErrorByAge} and {@code UserMap} make their own logs.
 */
@NullMarked
package dev.ansatz.revenue.paper;

import org.jspecify.annotations.NullMarked;
