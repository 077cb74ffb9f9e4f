package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * Corrects a predictor by k-nearest-neighbour regression of its residuals. It adds α times the mean out-of-fold
 * residual of the 50 training users nearest in ln(1 + prediction) and ln(1 + l). This is our guess at the "prediction
 * correction" that the paper does not describe.
 *
 * @param inner the predictor that is corrected
 * @param known the two coordinates and the residual of each training user, sorted by the first
 * @param share α, fitted by least squares and clamped to [0, 1]
 */
record NeighbourCorrection(Predictor inner, Matrix known, double share) implements Predictor {
    static final String TYPE = "correction";

    private static final int NEIGHBOURS = 50;
    private static final int NOBODY = -1;

    static Fit fit(Cohort users, Fit fit, Run run) {
        double[] predicted = fit.outOfFold().get();
        // Many users tie at 0, and the nearest of equals must not be chosen by their ids.
        int[] order = Arrays.stream(Seeds.permutation(users.size(), Seeds.stream(0, 0)))
                .boxed()
                .sorted(Comparator.comparingDouble(user -> predicted[user]))
                .mapToInt(user -> user)
                .toArray();
        Matrix known = Matrix.of(order.length, 3, (row, j) -> switch (j) {
            case 0 -> Math.log1p(predicted[order[row]]);
            case 1 -> Math.log1p(users.early()[order[row]]);
            default -> users.later()[order[row]] - predicted[order[row]];
        });
        double[] offsets = new double[order.length];
        Span.forEach(run, order.length, 1e4, span -> {
            for (int row = span.first(); row < span.end(); row++) {
                offsets[row] = meanResidual(known, known.get(row, 0), known.get(row, 1), row, row);
            }
        });
        double squares = Arithmetic.scalar().dot(offsets, 0, offsets, 0, offsets.length);
        double products = Arithmetic.scalar().dot(offsets, 0, known.column(2), 0, offsets.length);
        double share = squares > 0 ? Math.max(0, Math.min(1, products / squares)) : 0;
        double[] corrected = new double[order.length];
        IntStream.range(0, order.length)
                .forEach(row -> corrected[order[row]] = Math.max(0, predicted[order[row]] + share * offsets[row]));
        return new Fit(new NeighbourCorrection(fit.predictor(), known, share), () -> corrected);
    }

    static Predictor read(Fields fields, int features) {
        return new NeighbourCorrection(
                Predictors.read(fields.child("inner"), features),
                fields.matrix("known", 3),
                Require.nonNegative("'share'", fields.number("share")));
    }

    @Override
    public double[] predict(Cohort users, Run run) {
        double[] predicted = inner.predict(users, run);
        double[] firsts = known.column(0);
        Span.forEach(run, predicted.length, 1e4, span -> {
            for (int user = span.first(); user < span.end(); user++) {
                double first = Math.log1p(predicted[user]);
                int at = Arrays.binarySearch(firsts, first);
                double second = Math.log1p(users.early()[user]);
                double residual = meanResidual(known, first, second, at < 0 ? ~at : at, NOBODY);
                predicted[user] = Math.max(0, predicted[user] + share * residual);
            }
        });
        return predicted;
    }

    @Override
    public int keptUsers() {
        return Math.max(known.rows(), inner.keptUsers());
    }

    @Override
    public Fields write() {
        return Predictors.typed(TYPE).with("share", share).with("known", known).with("inner", inner.write());
    }

    /**
     * Returns the mean residual of the nearest training users. The search moves outwards along the first coordinate,
     * until that alone is farther than the farthest neighbour.
     */
    private static double meanResidual(Matrix known, double first, double second, int start, int leftOut) {
        record Neighbour(double distance, double residual) {}
        PriorityQueue<Neighbour> nearest =
                new PriorityQueue<>(Comparator.comparingDouble(neighbour -> -neighbour.distance()));
        int below = start - 1;
        int above = start;
        while (below >= 0 || above < known.rows()) {
            boolean down =
                    above == known.rows() || (below >= 0 && first - known.get(below, 0) < known.get(above, 0) - first);
            int row = down ? below-- : above++;
            double along = Math.pow(known.get(row, 0) - first, 2);
            if (nearest.size() == NEIGHBOURS && along >= nearest.element().distance()) {
                break;
            }
            if (row != leftOut) {
                nearest.add(new Neighbour(along + Math.pow(known.get(row, 1) - second, 2), known.get(row, 2)));
            }
            if (nearest.size() > NEIGHBOURS) {
                nearest.remove();
            }
        }
        return nearest.stream().mapToDouble(Neighbour::residual).average().orElse(0);
    }
}
