package dev.ansatz.core.toolkit.prototype;

/**
 * The RSLVQ cost −log p(y | x).
 *
 * @param codebook the prototypes' classes
 * @param width 2σ²
 */
public record PosteriorCost(Codebook codebook, double width) implements RowCost {
    @Override
    public double evaluate(double[] distances, int label, double[] gradient) {
        Mixture all = Mixture.ofAll(distances, width);
        Mixture own = Mixture.ofClass(distances, width, codebook, label);
        for (int k = 0; k < gradient.length; k++) {
            gradient[k] = (own.shares()[k] - all.shares()[k]) / width;
        }
        return own.energy() - all.energy();
    }
}
