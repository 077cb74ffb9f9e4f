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
 * How some rows deviate from the terms of a normality that are near them. Each term counts by its weighted Gaussian at
 * the row. The terms' mean is then the step of the mean shift: the row's offset from it is the slope of its score.
 *
 * <p>A row in a gap between normal regions has no slope. The terms' variance tells along which features the gap lies,
 * so it counts as far as the offsets fall short of the row's score.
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

    /** For each row the weighted sums, in widths, of the terms' coordinates, of their squares, and last of 1. */
    private final Block moments;

    LocalDeviations(KernelExpansion g, Block rows, Run run) {
        this.g = g;
        this.rows = rows;
        this.points = g.points();
        this.origin = g.medianPoint();
        int width = rows.columns();
        this.moments = Block.zeros(rows.rows(), 2 * width + 1);
        Block scaled = g.inWidths(points, origin);
        Block powers = Matrix.of(
                        points.rows(),
                        moments.columns(),
                        (term, j) -> g.weight(term)
                                * (j == 2 * width
                                        ? 1
                                        : scaled.get(term, j % width) * (j < width ? 1 : scaled.get(term, j % width))))
                .view();
        Arithmetic arithmetic = Arithmetic.forJob(g.workPerRow() * rows.rows());
        int atOnce = KernelExpansion.BLOCK_TERMS;
        List<Factor> factors = IntStream.iterate(0, term -> term < points.rows(), term -> term + atOnce)
                .mapToObj(term -> arithmetic.factor(powers.rowsFrom(term, atOnce)))
                .toList();
        this.normalities = g.at(rows, run, (firstTerm, firstRow, gaussians) -> {
            factors.get(firstTerm / atOnce)
                    .addProduct(gaussians.transposed(), moments.rowsFrom(firstRow, gaussians.columns()));
            g.stretches().forEach(stretch -> addStretched(stretch, firstTerm, firstRow, gaussians));
        });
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
            Block offsets = Block.zeros(places.rows(), places.columns());
            Block variances = Block.zeros(places.rows(), places.columns());
            for (int row = 0; row < places.rows(); row++) {
                deviations.fill(row, offsets, variances);
                places.addToRow(row, -g.sigma(), offsets, row, Arithmetic.scalar());
            }
        }
        return peak;
    }

    /** Returns g at each row. */
    double[] normalities() {
        return normalities.clone();
    }

    /**
     * Splits the excess of a row's score among its features. Its reference is the point from which its squared
     * distances are in the same proportions.
     */
    void split(int row, double excess, Block contributions, Block references) {
        Block offsets = references;
        Block variances = contributions;
        fill(row, offsets, variances);
        double squares = offsets.dot(row, offsets, row, Arithmetic.scalar());
        double variance = variances.sum(row, Arithmetic.scalar());
        double counted = Math.max(0, Math.min(variance, 2 * excess - squares));
        double share = counted > 0 ? counted / variance : 0;
        double total = squares + counted;
        for (int j = 0; j < rows.columns(); j++) {
            double offset = offsets.get(row, j);
            double square = offset * offset + share * variances.get(row, j);
            contributions.set(row, j, total > 0 ? excess * (square / total) : excess / rows.columns());
            references.set(row, j, rows.get(row, j) - g.sigma() * Math.copySign(Math.sqrt(square), offset));
        }
    }

    /** Sets a row's offsets from the terms' mean, and their variances, in widths. The variances must start as 0. */
    private void fill(int row, Block offsets, Block variances) {
        int width = rows.columns();
        double total = moments.get(row, 2 * width);
        if (!(total > KernelExpansion.TINY)) {
            double[] nearest = g.nearestCentre(rows.row(row));
            for (int j = 0; j < width; j++) {
                offsets.set(row, j, inWidths(rows.get(row, j) - nearest[j]));
            }
            return;
        }
        for (int j = 0; j < width; j++) {
            double mean = moments.get(row, j) / total;
            offsets.set(row, j, inWidths(rows.get(row, j) - origin[j]) - mean);
            variances.set(row, j, Math.max(0, moments.get(row, width + j) / total - mean * mean));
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
                moments.add(row, j, weighted);
                moments.add(row, rows.columns() + j, weighted * place);
            }
        }
    }

    private double inWidths(double length) {
        return Math.max(-KernelExpansion.MAX_COORDINATE, Math.min(KernelExpansion.MAX_COORDINATE, length / g.sigma()));
    }
}
