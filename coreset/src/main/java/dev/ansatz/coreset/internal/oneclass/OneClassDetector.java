package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.coreset.OneClassModel;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The {@link OneClassModel} of dense rows.
 *
 * @param featureNames the features
 * @param boundary the score and its threshold
 * @param bounds the valid ranges
 * @param falseAlarmRate the share of new normal rows to expect above the threshold, if it is known
 * @param cutoffs other thresholds to choose from
 * @param report how the fit went
 */
record OneClassDetector(
        List<String> featureNames,
        DecisionFunction boundary,
        List<ValidRange> bounds,
        OptionalDouble falseAlarmRate,
        List<OperatingPoint> cutoffs,
        FitReport report)
        implements OneClassModel {
    @Override
    public double score(double[] row) {
        Matrices.requireUsable(Matrix.of(row), featureNames);
        return withBounds(boundary.score(row), row, 0);
    }

    @Override
    public double[] scores(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        Block values = rows.view();
        double[] scores = boundary.scores(values, run);
        Arrays.setAll(scores, row -> withBounds(scores[row], values.values(), values.start(row)));
        return scores;
    }

    @Override
    public double normalScore() {
        return boundary.scoreOfLog(boundary.normality().logPeak());
    }

    @Override
    public Explanations explain(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        Block values = rows.view();
        LocalDeviations deviations = new LocalDeviations(boundary.normality(), values, run);
        double[] scores = boundary.scoresOf(deviations.normalities(), values, run);
        double normal = normalScore();
        Block contributions = deviations.contributions();
        Span.forEach(run, rows.rows(), 50.0 * rows.columns(), span -> {
            for (int row = span.first(); row < span.end(); row++) {
                deviations.split(row, scores[row] - normal);
                double penalty = withBounds(scores[row], values.values(), values.start(row)) - scores[row];
                if (penalty > 0) {
                    addToViolated(penalty, values, row, contributions);
                }
            }
        });
        return new Explanations(
                Matrix.wrap(contributions), Optional.of(Matrix.wrap(deviations.references())), List.of());
    }

    @Override
    public double threshold() {
        return boundary.threshold();
    }

    @Override
    public OneClassModel withThreshold(double threshold) {
        return new OneClassDetector(
                featureNames, boundary.withThreshold(threshold), bounds, OptionalDouble.empty(), cutoffs, report);
    }

    @Override
    public boolean judgesEmptyRows() {
        return boundary.scale() == DecisionFunction.Scale.LINEAR;
    }

    @Override
    public double sigma() {
        return boundary.normality().sigma();
    }

    @Override
    public double rho() {
        return boundary.rho();
    }

    @Override
    public double logLevel() {
        return Math.log(boundary.rho()) - boundary.offset();
    }

    @Override
    public Matrix vectors() {
        return points(false);
    }

    @Override
    public double[] vectorWeights() {
        return weights(false);
    }

    @Override
    public Matrix knots() {
        return points(true);
    }

    @Override
    public double[] knotWeights() {
        return weights(true);
    }

    @Override
    public String toString() {
        int knots = knotWeights().length;
        return "A boundary from " + Messages.count(vectorWeights().length, "row")
                + (knots == 0 ? "" : " and " + Messages.count(knots, "knot")) + " in "
                + Messages.count(featureNames.size(), "feature");
    }

    private double withBounds(double score, double[] rows, int start) {
        // A logarithmic score has no upper bound, and neither has a sensible threshold.
        double floor = boundary.scale() == DecisionFunction.Scale.LINEAR ? 1 : Math.max(1, threshold());
        return ValidRange.admit(bounds, rows, start) ? score : Math.max(floor, score) + 1;
    }

    /** Shares what the valid ranges add to a row's score equally among the features that are outside theirs. */
    private void addToViolated(double penalty, Block rows, int row, Block contributions) {
        List<ValidRange> violated = bounds.stream()
                .filter(bound -> !ValidRange.admit(List.of(bound), rows.values(), rows.start(row)))
                .toList();
        violated.forEach(bound -> contributions.add(row, bound.feature(), penalty / violated.size()));
    }

    private Matrix points(boolean ofKnots) {
        KernelExpansion g = boundary.normality();
        int[] terms = g.indices(ofKnots);
        return Matrix.of(
                terms.length,
                featureNames.size(),
                (i, j) -> g.terms().get(terms[i]).point()[j]);
    }

    private double[] weights(boolean ofKnots) {
        return Arrays.stream(boundary.normality().indices(ofKnots))
                .mapToDouble(boundary.normality()::weight)
                .toArray();
    }
}
