package dev.ansatz.coreset.internal.oneclass;

/**
 * A threshold that {@code ansatz show} offers.
 *
 * @param share the share of normal rows that it flags
 * @param threshold the largest score that is then normal
 */
record Cutoff(double share, double threshold) {}
