package dev.ansatz.core.baseline.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.RidgeModel;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.FramedRows;
import dev.ansatz.core.toolkit.math.SparseRows;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Ridge regression on sparse rows, by conjugate gradients. Each solution starts from the last. */
public final class SparseRidge {
    private static final int FOLDS = 5;

    /** The number of held-out rows that suffices to choose the penalty. */
    private static final int ENOUGH = 2000;

    /** The candidates fall from the rows' whole scatter in steps of √10, at most this often. */
    private static final int MOST_CANDIDATES = 20;

    /** The search ends once a step gains less than this share of the error, after an earlier one gained more. */
    private static final double LEAST_GAIN = 1e-3;

    private final FramedRows rows;
    private final double meanTarget;
    private final ConjugateGradients scatter;
    private final Block products;
    private final Block weights;
    private final Run run;

    private SparseRidge(SparseRows given, double[] targets, Run run) {
        FramedRows framed = FramedRows.of(given);
        double mean = Arrays.stream(targets).average().orElseThrow();
        double[] deviations =
                Arrays.stream(targets).map(target -> target - mean).toArray();
        if (!(Arrays.stream(deviations).map(Math::abs).max().orElseThrow() < 1e140)) {
            throw new DataException("the targets are too large to compute with; divide them by a constant");
        }
        this.rows = framed;
        this.meanTarget = mean;
        this.run = run;
        this.scatter = new ConjugateGradients(
                (vectors, sum) -> framed.addTransposedProduct(framed.times(vectors, run), sum, run),
                framed.columnSquares());
        this.products = framed.transposedTimes(Block.of(deviations, 0, deviations.length, 1), run);
        this.weights = Block.zeros(given.columns(), 1);
    }

    /** Returns the model for a penalty in the data's units, or else for the best one on held-out rows. */
    public static RidgeModel fit(RegressionData data, OptionalDouble given, FitReport report, Run run) {
        SparseRidge all = new SparseRidge(data.features().sparseView(), data.targets(), run);
        Frame frame = all.rows.frame();
        double penalty = given.orElseGet(() -> bestPenalty(data, data.size() * frame.unit() * frame.unit(), run));
        boolean converged = all.solve(penalty);
        return new LinearFunction(
                data.space().names(),
                frame.origin(),
                Arrays.stream(all.weights.values())
                        .map(weight -> weight / frame.unit())
                        .toArray(),
                all.meanTarget,
                penalty,
                report.withNotices(ConjugateGradients.notices(converged, "penalty")));
    }

    /** Lowers the penalty until the error on held-out rows stops falling. Small penalties are the slow ones. */
    private static double bestPenalty(RegressionData data, double largest, Run run) {
        int size = data.size();
        int[] order = Seeds.permutation(size, Seeds.stream(0, 0));
        int count = size < 2 ? 0 : Math.min(Math.min(FOLDS, size), (FOLDS * ENOUGH + size - 1) / size);
        List<Fold> folds = IntStream.range(0, count)
                .mapToObj(fold -> Fold.of(data, order, fold, run))
                .toList();
        double best = largest;
        double lowest = Double.POSITIVE_INFINITY;
        boolean hasGained = false;
        for (int step = 0; step < MOST_CANDIDATES; step++) {
            double penalty = largest / Math.pow(10, step / 2.0);
            double error =
                    folds.stream().mapToDouble(fold -> fold.error(penalty)).sum();
            boolean gains = error < (1 - LEAST_GAIN) * lowest;
            if (error > (1 + LEAST_GAIN) * lowest || (hasGained && !gains)) {
                break;
            }
            hasGained |= gains && step > 0;
            if (error < lowest) {
                best = penalty;
                lowest = error;
            }
        }
        return best;
    }

    private boolean solve(double penalty) {
        double unit = rows.frame().unit();
        return scatter.solve(penalty / unit / unit, products, weights, run);
    }

    /** A regression without some rows, and those rows in its frame. */
    private record Fold(SparseRidge fit, FramedRows heldOut, double[] targets) {
        static Fold of(RegressionData data, int[] order, int fold, Run run) {
            int[] kept = places(order, fold, false);
            int[] left = places(order, fold, true);
            SparseRows rows = data.features().sparseView();
            double[] targets = data.targets();
            SparseRidge fit = new SparseRidge(
                    rows.selectRows(kept),
                    Arrays.stream(kept).mapToDouble(row -> targets[row]).toArray(),
                    run);
            return new Fold(
                    fit,
                    new FramedRows(rows.selectRows(left), fit.rows.frame()),
                    Arrays.stream(left).mapToDouble(row -> targets[row]).toArray());
        }

        private static int[] places(int[] order, int fold, boolean inside) {
            return IntStream.range(0, order.length)
                    .filter(row -> (order[row] % FOLDS == fold) == inside)
                    .toArray();
        }

        double error(double penalty) {
            fit.solve(penalty);
            Block predictions = heldOut.times(fit.weights, fit.run);
            return IntStream.range(0, targets.length)
                    .mapToDouble(row -> Math.pow(targets[row] - fit.meanTarget - predictions.get(row, 0), 2))
                    .sum();
        }
    }
}
