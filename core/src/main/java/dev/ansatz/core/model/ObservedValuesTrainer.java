package dev.ansatz.core.model;

/**
 * Marks a trainer that takes rows with NaN for a missing value, as its model does. A pipeline with {@link
 * Missing#OBSERVED} passes missing numbers on to it.
 */
public interface ObservedValuesTrainer {}
