/**
 * Ensembles of small networks. Start with {@code NetworkEnsemble}: it has {@code Rprop} or {@code MiniBatchAdam} train
 * each member on the gradient of a {@code NetworkLoss}, which {@code Architecture} computes for each {@code
 * TrainingBatch}. {@code RegressionNetworks} and {@code ClassificationNetworks} are the models, each an {@code
 * InputScaler} and an ensemble, and the two {@code Method} classes provide and store them.
 */
@NullMarked
package dev.ansatz.revenue.internal.network;

import org.jspecify.annotations.NullMarked;
