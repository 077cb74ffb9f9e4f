package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.coreset.OneClassModel;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The {@link OneClassModel} whose support vectors are sparse. It has no prior knowledge. Such vectors are all about
 * equally far from a row, so explanations count from their weighted mean.
 *
 * @param featureNames the features
 * @param normality the normality g
 * @param rho the level of g that the solver kept on the training rows
 * @param offset what is subtracted from ln(ρ/g), so that the score is 0 on the boundary
 * @param threshold the largest score that is normal
 * @param falseAlarmRate the share of new normal rows to expect above the threshold, if it is known
 * @param cutoffs other thresholds to choose from
 * @param report how the fit went
 */
record SparseDetector(
        List<String> featureNames,
        SparseExpansion normality,
        double rho,
        double offset,
        double threshold,
        OptionalDouble falseAlarmRate,
        List<OperatingPoint> cutoffs,
        FitReport report)
        implements OneClassModel {
    @Override
    public boolean takesSparse() {
        return true;
    }

    @Override
    public double score(double[] row) {
        return scores(Matrix.of(row))[0];
    }

    @Override
    public double[] scores(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        return Arrays.stream(normality.logAt(rows.sparseView(), run))
                .map(log -> logLevel() - log)
                .toArray();
    }

    @Override
    public double normalScore() {
        return score(normality.centre().values());
    }

    @Override
    public Explanations explain(Matrix rows, Run run) {
        double[] scores = scores(rows, run);
        double normal = normalScore();
        double[] centre = normality.centre().values();
        Block contributions = Matrices.centred(rows.view(), centre, 1);
        double[] squares = Arithmetic.scalar().squaredNorms(contributions);
        for (int row = 0; row < scores.length; row++) {
            double factor = squares[row] > 0 ? (scores[row] - normal) / squares[row] : 0;
            for (int j = 0; j < centre.length; j++) {
                contributions.set(row, j, factor * contributions.get(row, j) * contributions.get(row, j));
            }
        }
        Matrix references = Matrix.of(scores.length, centre.length, (row, j) -> centre[j]);
        return new Explanations(Matrix.wrap(contributions), Optional.of(references), List.of());
    }

    @Override
    public OneClassModel withThreshold(double moved) {
        Require.finite("the threshold", moved);
        return new SparseDetector(featureNames, normality, rho, offset, moved, OptionalDouble.empty(), cutoffs, report);
    }

    @Override
    public double sigma() {
        return normality.sigma();
    }

    @Override
    public double logLevel() {
        return Math.log(rho) - offset;
    }

    @Override
    public Matrix vectors() {
        return Matrix.wrap(normality.points());
    }

    @Override
    public double[] vectorWeights() {
        return normality.weights().clone();
    }

    @Override
    public Matrix knots() {
        return Matrix.wrap(Block.zeros(0, featureNames.size()));
    }

    @Override
    public double[] knotWeights() {
        return new double[0];
    }

    @Override
    public String toString() {
        return "A boundary from " + Messages.count(normality.weights().length, "sparse row") + " in "
                + Messages.count(featureNames.size(), "feature");
    }
}
