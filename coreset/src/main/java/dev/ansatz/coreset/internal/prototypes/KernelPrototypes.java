package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.prototype.Mixture;
import java.util.Arrays;

/**
 * The learned prototypes, as convex combinations of the basis.
 *
 * @param weights the coefficients γ, a row for each prototype
 * @param squaredLengths the squared norm γᵀKγ of each, where K is the basis's Gram matrix
 * @param codebook their classes
 * @param sigma the width of their Gaussians
 */
record KernelPrototypes(Matrix weights, double[] squaredLengths, Codebook codebook, double sigma) {

    /** Returns the class posteriors of a row from its inner products with the prototypes. */
    double[] posteriors(Block products, int row) {
        return codebook.sumByClass(
                Mixture.ofAll(distances(products, row), width()).shares());
    }

    /** Returns a row's squared distances to the prototypes, less its own squared norm. */
    double[] distances(Block products, int row) {
        double[] distances = new double[squaredLengths.length];
        Arrays.setAll(distances, k -> squaredLengths[k] - 2 * products.get(row, k));
        return distances;
    }

    /** Returns what a squared distance is divided by in a Gaussian. */
    double width() {
        return Math.max(Double.MIN_NORMAL, 2 * sigma * sigma);
    }

    Mixture ofClass(double[] distances, int label) {
        return Mixture.ofClass(distances, width(), codebook, label);
    }
}
