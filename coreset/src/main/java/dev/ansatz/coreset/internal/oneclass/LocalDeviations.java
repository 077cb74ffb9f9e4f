package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Extremes;
import dev.ansatz.core.toolkit.math.Factor;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How far some rows lie from the support vectors near them, feature by feature. Each support vector is weighted by its
 * Gaussian at the row, as in mean shift, so the row's offset from their mean is proportional to the score's gradient.
 *
 * <p>Midway between two normal regions that offset is 0, although the score is high. The part of the score that the
 * offsets leave unexplained therefore goes to the features in which the support vectors vary.
 */
final class LocalDeviations {
    /** The search for the normality's peak takes this many steps from each of this many terms. */
    private static final int PEAK_STEPS = 10;

    private static final int PEAK_STARTS = 32;

    private final KernelExpansion g;
    private final Block rows;
    private final Block points;
    private final double[] origin;
    private final double[] normalities;

    /** For each row the sum of the terms' weighted Gaussians. */
    private final double[] totals;

    /**
     * For each row the weighted sums of the terms' coordinates, in widths. To save memory, the results
     * overwrite them.
     */
    private final Block firstMoments;

    /** The same for their squares. */
    private final Block secondMoments;

    LocalDeviations(KernelExpansion g, Block rows, Run run) {
        this.g = g;
        this.rows = rows;
        this.points = g.points();
        this.origin = g.medianPoint();
        this.totals = new double[rows.rows()];
        this.firstMoments = Block.zeros(rows.rows(), rows.columns());
        this.secondMoments = Block.zeros(rows.rows(), rows.columns());
        Block scaled = g.inWidths(points, origin);
        Arithmetic arithmetic = Arithmetic.forJob(g.workPerRow() * rows.rows());
        List<Factor> firsts = factors(
                Matrix.of(scaled.rows(), scaled.columns(), (term, j) -> g.weight(term) * scaled.get(term, j)),
                arithmetic);
        List<Factor> seconds = factors(
                Matrix.of(
                        scaled.rows(),
                        scaled.columns(),
                        (term, j) -> g.weight(term) * scaled.get(term, j) * scaled.get(term, j)),
                arithmetic);
        this.normalities = g.at(rows, run, (firstTerm, firstRow, gaussians) -> {
            int block = firstTerm / KernelExpansion.BLOCK_TERMS;
            firsts.get(block).addProduct(gaussians.transposed(), firstMoments.rowsFrom(firstRow, gaussians.columns()));
            seconds.get(block)
                    .addProduct(gaussians.transposed(), secondMoments.rowsFrom(firstRow, gaussians.columns()));
            g.addWeighted(firstTerm, gaussians, totals, firstRow, arithmetic);
            g.stretches().forEach(stretch -> addStretched(stretch, firstTerm, firstRow, gaussians));
        });
    }

    /** Prepares a row for each term for products, in the blocks in which the Gaussians come. */
    private static List<Factor> factors(Matrix byTerm, Arithmetic arithmetic) {
        int atOnce = KernelExpansion.BLOCK_TERMS;
        return IntStream.iterate(0, term -> term < byTerm.rows(), term -> term + atOnce)
                .mapToObj(term -> arithmetic.factor(byTerm.view().rowsFrom(term, atOnce)))
                .toList();
    }

    /** Returns the largest ln g on the ways of the mean shift from the heaviest terms. */
    static double logPeak(KernelExpansion g) {
        Run run = Run.defaults().withThreads(1);
        double[] negated = IntStream.range(0, g.terms().size())
                .mapToDouble(term -> -g.weight(term))
                .toArray();
        Block places = g.points().selectRows(Extremes.lowest(negated, 0, Math.min(PEAK_STARTS, negated.length)));
        double peak = Double.NEGATIVE_INFINITY;
        for (int step = 0; step <= PEAK_STEPS; step++) {
            LocalDeviations deviations = new LocalDeviations(g, places, run);
            peak = Math.max(
                    peak,
                    Arrays.stream(g.logOf(deviations.normalities(), places, run))
                            .max()
                            .orElseThrow());

            for (int row = 0; row < places.rows(); row++) {
                deviations.centre(row);
                places.addToRow(row, -g.sigma(), deviations.firstMoments, row, Arithmetic.scalar());
            }
        }
        return peak;
    }

    /** Returns g at each row. */
    double[] normalities() {
        return normalities.clone();
    }

    /** Returns the contributions of the rows that have been {@link #split}. */
    Block contributions() {
        return secondMoments;
    }

    /** Returns their references: the points from which their squared distances are in the same proportions. */
    Block references() {
        return firstMoments;
    }

    /** Splits the excess of a row's score among its features. It may be called once for each row. */
    void split(int row, double excess) {
        centre(row);
        double squares = firstMoments.dot(row, firstMoments, row, Arithmetic.scalar());
        double variance = secondMoments.sum(row, Arithmetic.scalar());
        double counted = Math.max(0, Math.min(variance, 2 * excess - squares));
        double share = counted > 0 ? counted / variance : 0;
        double factor = excess / (squares + counted);
        boolean even = !Double.isFinite(factor);
        double[] x = rows.row(row);
        double[] first = firstMoments.values();
        double[] second = secondMoments.values();
        double sigma = g.sigma();
        int start = firstMoments.start(row);
        for (int j = 0; j < x.length; j++) {
            double offset = first[start + j];
            double square = offset * offset + share * second[start + j];
            second[start + j] = even ? excess / x.length : factor * square;
            first[start + j] = x[j] - sigma * Math.copySign(Math.sqrt(square), offset);
        }
    }

    /** Replaces a row's first moments by its offsets from the terms' mean, and the second by their variances. */
    private void centre(int row) {
        double[] x = rows.row(row);
        double[] first = firstMoments.values();
        double[] second = secondMoments.values();
        int start = firstMoments.start(row);
        boolean remote = !(totals[row] > KernelExpansion.TINY);
        double[] from = remote ? g.nearestCentre(x) : origin;
        double perTotal = remote ? 0 : 1 / totals[row];
        double perWidth = 1 / g.sigma();
        for (int j = 0; j < x.length; j++) {
            double mean = first[start + j] * perTotal;
            double widths = (x[j] - from[j]) * perWidth;
            double variance = second[start + j] * perTotal - mean * mean;
            first[start + j] = (Math.abs(widths) > KernelExpansion.MAX_COORDINATE
                            ? Math.copySign(KernelExpansion.MAX_COORDINATE, widths)
                            : widths)
                    - mean;
            second[start + j] = Math.max(0, variance);
        }
    }

    /** Adds the moments of a stretched feature, in which each term lies at its segment's point nearest to the row. */
    private void addStretched(Stretch stretch, int firstTerm, int firstRow, Block gaussians) {
        int j = stretch.feature();
        for (int i = 0; i < gaussians.rows(); i++) {
            double centre = points.get(firstTerm + i, j);
            double weight = g.weight(firstTerm + i);
            for (int row = firstRow; row < firstRow + gaussians.columns(); row++) {
                double place = (stretch.nearest(centre, rows.get(row, j)) - origin[j]) / g.sigma();
                double weighted = weight * gaussians.get(i, row - firstRow) * place;
                firstMoments.add(row, j, weighted);
                secondMoments.add(row, j, weighted * place);
            }
        }
    }
}
