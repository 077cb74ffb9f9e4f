/**
 * The experiments. {@code Findings} reproduces the paper on simulated scenes, scored by {@code CellScore}. {@code
 * RealLogs} scores the classifiers on real logs, against {@code ProxyLabels}.
 */
@NullMarked
package dev.ansatz.occupancy.paper;

import org.jspecify.annotations.NullMarked;
