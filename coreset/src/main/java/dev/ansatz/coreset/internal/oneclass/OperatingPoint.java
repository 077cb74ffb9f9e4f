package dev.ansatz.coreset.internal.oneclass;

/**
 * A threshold with its false-alarm rate, which {@code ansatz show} lists.
 *
 * @param share the share of normal rows that it flags
 * @param threshold the largest score that is then normal
 */
record OperatingPoint(double share, double threshold) {}
