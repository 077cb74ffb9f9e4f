package dev.ansatz.core.data;

/**
 * Data in two parts.
 *
 * @param train the part to learn from
 * @param test the part to score
 * @param <D> the type of the data
 */
public record Split<D>(D train, D test) {}
