package dev.ansatz.transfer.em;

import dev.ansatz.core.toolkit.math.Block;

/**
 * The sufficient statistics of an E-step: all that an M-step needs of the responsibilities G<sub>nk</sub> between
 * source row z<sub>n</sub> and centroid k.
 *
 * @param masses c<sub>k</sub> = Σ<sub>n</sub> G<sub>nk</sub>
 * @param moments b<sub>k</sub> = Σ<sub>n</sub> G<sub>nk</sub> z<sub>n</sub>
 * @param logLikelihood the mean over the source rows, under equal Gaussians on the centroids
 */
public record SufficientStatistics(double[] masses, Block moments, double logLikelihood) {}
