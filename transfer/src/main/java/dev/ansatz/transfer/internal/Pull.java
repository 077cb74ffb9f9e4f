package dev.ansatz.transfer.internal;

import dev.ansatz.core.toolkit.math.Block;

/**
 * All that an M-step needs of the weights G between source rows z and centroids.
 *
 * @param masses c<sub>k</sub> = Σ<sub>n</sub> G<sub>nk</sub>
 * @param moments b<sub>k</sub> = Σ<sub>n</sub> G<sub>nk</sub> z<sub>n</sub>
 * @param logLikelihood the mean over the source rows, under equal Gaussians on the centroids
 */
public record Pull(double[] masses, Block moments, double logLikelihood) {}
