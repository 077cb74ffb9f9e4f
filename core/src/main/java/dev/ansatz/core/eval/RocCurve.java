package dev.ansatz.core.eval;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.List;

/**
 * The ROC curve of one class against all others. The models of different folds score on different scales, so their
 * curves are averaged at each false positive rate (Fawcett, 2006). Instances are immutable.
 */
public final class RocCurve {
    private final List<Ranking> folds;

    RocCurve(List<Ranking> folds) {
        this.folds = folds;
    }

    /** Returns the mean true positive rate, or sensitivity, at each false positive rate. */
    public double[] truePositiveRates(double... falsePositiveRates) {
        return Matrices.meanRow(byFold(falsePositiveRates).view());
    }

    /** Returns a row of true positive rates for each fold. */
    public Matrix byFold(double... falsePositiveRates) {
        return Matrix.of(folds.stream()
                .map(fold -> fold.truePositiveRates(falsePositiveRates))
                .toArray(double[][]::new));
    }

    /** Returns the area under the curve. */
    public double area() {
        return folds.stream().mapToDouble(Ranking::area).average().orElseThrow();
    }

    /** Returns the mean over the folds of the average precision, which sums up the precision-recall curve. */
    public double averagePrecision() {
        return folds.stream().mapToDouble(Ranking::averagePrecision).average().orElseThrow();
    }

    /** Returns by how many standard errors the area exceeds that of a random order, in one pass over the rows. */
    double standardScore(int repeats) {
        double variances = folds.stream()
                .mapToDouble(fold -> {
                    double positives = fold.sorted(true).length;
                    double negatives = fold.sorted(false).length;
                    return (positives + negatives + 1) / (12 * positives * negatives);
                })
                .sum();
        return (area() - 0.5) * folds.size() / Math.sqrt(variances * repeats);
    }
}
