package dev.ansatz.revenue;

import dev.ansatz.core.learn.VectorRegressor;

/** An ensemble of networks that predicts a number. Only Ansatz implements this interface, and it may gain methods. */
public interface NetworkModel extends VectorRegressor {}
