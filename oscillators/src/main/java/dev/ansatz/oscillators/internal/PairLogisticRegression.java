package dev.ansatz.oscillators.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.core.toolkit.solve.Lbfgs;
import dev.ansatz.core.toolkit.solve.Objective;
import java.util.stream.IntStream;

/** A logistic regression of "same group" on the absolute differences of two rows' standardised features. */
public final class PairLogisticRegression {
    /** The most examples that are used. Their half a million pairs suffice for one weight per feature. */
    private static final int MOST_EXAMPLES = 1000;

    private static final int MOST_ITERATIONS = 200;

    private final double[] spreads;
    /** A weight for each feature, and last the intercept. */
    private final double[] weights;

    private PairLogisticRegression(double[] spreads, double[] weights) {
        this.spreads = spreads;
        this.weights = weights;
    }

    /** Minimises the summed log loss plus |w|² / 2. */
    public static PairLogisticRegression fit(LabeledData all, Run run) {
        LabeledData examples = all.selectRows(Seeds.sample(all.size(), MOST_EXAMPLES, Seeds.stream(0, 0)));
        if (examples.classes().size() < 2 || examples.classes().size() == examples.size()) {
            throw new DataException(
                    "couplings are learned from pairs of one group and pairs of two; give examples of at"
                            + " least two groups, and several of one");
        }
        Matrix rows = examples.features();
        double[] spreads = IntStream.range(0, rows.columns())
                .mapToDouble(
                        j -> Frame.of(Matrix.of(rows.column(j)).transposed()).unit())
                .toArray();
        double[][] scaled = scaled(rows, spreads);
        int[] groups = examples.classIndices();
        Partitions<Span> parts =
                Partitions.local(Span.split(scaled.length, 2.0 * scaled.length * (spreads.length + 20)), run);
        double pairs = scaled.length * (scaled.length - 1.0) / 2;
        Objective meanCost = (weights, gradient) -> {
            double[] sums = parts.sum(span -> lossAndGradient(span, scaled, groups, weights));
            double cost = sums[weights.length];
            for (int j = 0; j < weights.length; j++) {
                double penalised = j < spreads.length ? weights[j] : 0;
                cost += penalised * penalised / 2;
                gradient[j] = (sums[j] + penalised) / pairs;
            }
            return cost / pairs;
        };
        Iterations iterations = new Iterations(run, "couplings", MOST_ITERATIONS, 1e-12);
        return new PairLogisticRegression(
                spreads,
                Lbfgs.minimize(meanCost, new double[spreads.length + 1], iterations, MOST_ITERATIONS)
                        .point());
    }

    /** Returns f = 2p − 1, with the probability p that two of the points belong together. */
    public DenseCouplings couplings(Matrix points, Run run) {
        DenseCouplings.requireRoom(points.rows(), 1);
        double[][] scaled = scaled(points, spreads);
        Block probabilities = Block.zeros(scaled.length, scaled.length);
        Parallel.forEach(run, scaled.length, m -> {
            for (int n = 0; n < scaled.length; n++) {
                probabilities.set(m, n, 1 / (1 + Math.exp(-logOdds(scaled[m], scaled[n], weights))));
            }
        });
        return PointCouplings.signedFromProbabilities(probabilities);
    }

    /** Returns the gradient followed by the loss, summed over the pairs whose later row is in the span. */
    private static double[] lossAndGradient(Span span, double[][] rows, int[] groups, double[] weights) {
        double[] sums = new double[weights.length + 1];
        for (int m = span.first(); m < span.end(); m++) {
            for (int n = 0; n < m; n++) {
                double sign = groups[m] == groups[n] ? 1 : -1;
                double margin = sign * logOdds(rows[m], rows[n], weights);
                double slope = -sign / (1 + Math.exp(margin));
                for (int j = 0; j < rows[m].length; j++) {
                    sums[j] += slope * Math.abs(rows[m][j] - rows[n][j]);
                }
                sums[weights.length - 1] += slope;
                sums[weights.length] += Math.max(0, -margin) + Math.log1p(Math.exp(-Math.abs(margin)));
            }
        }
        return sums;
    }

    private static double logOdds(double[] one, double[] other, double[] weights) {
        double sum = weights[one.length];
        for (int j = 0; j < one.length; j++) {
            sum += weights[j] * Math.abs(one[j] - other[j]);
        }
        return sum;
    }

    private static double[][] scaled(Matrix rows, double[] spreads) {
        return Matrix.of(rows.rows(), spreads.length, (row, j) -> rows.get(row, j) / spreads[j])
                .toArray();
    }
}
