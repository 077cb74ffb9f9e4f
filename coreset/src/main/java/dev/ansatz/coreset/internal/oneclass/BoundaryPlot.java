package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Statistics;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws the boundary over two features, with the others held at typical values; or the score over the only one. */
final class BoundaryPlot {
    private static final int GRID = 160;
    private static final int MOST_DOTS = 2000;

    private final OneClassDetector model;
    private final FeatureSpace space;
    private final Matrix dots;
    private final String dotsName;
    private final int[] axes;
    private final double[] anchor;

    /** Chooses the axes and the rows to draw. Without given rows, those are the support vectors. */
    BoundaryPlot(OneClassDetector model, FeatureSpace space, Optional<Matrix> rows) {
        this.model = model;
        this.space = space;
        this.dots = rows.map(all -> all.selectRows(Seeds.sample(all.rows(), MOST_DOTS, Seeds.stream(0, 0))))
                .orElseGet(model::vectors);
        this.dotsName = rows.isPresent() ? "rows" : "support vectors";
        this.axes = axes(model);
        this.anchor = anchor(model);
    }

    Figure draw() {
        return axes.length == 1 ? curve() : outline();
    }

    /** Returns up to two features to draw: first those with knowledge, then those with more than two values. */
    private static int[] axes(OneClassDetector model) {
        KernelExpansion g = model.boundary().normality();
        Matrix vectors = model.vectors();
        return Stream.of(
                        g.stretches().stream().mapToInt(Stretch::feature),
                        g.terms().stream().filter(KernelTerm::isKnot).mapToInt(KernelTerm::feature),
                        model.bounds().stream().mapToInt(ValidRange::feature),
                        IntStream.range(0, vectors.columns())
                                .filter(j -> Arrays.stream(vectors.column(j))
                                                .distinct()
                                                .count()
                                        > 2),
                        IntStream.range(0, vectors.columns()))
                .flatMapToInt(features -> features)
                .distinct()
                .limit(2)
                .toArray();
    }

    /**
     * Returns the values at which the other features are held: the medians of the support vectors, or if that point is
     * an outlier, the support vector nearest to it.
     */
    private static double[] anchor(OneClassDetector model) {
        Matrix vectors = model.vectors();
        double[] medians = IntStream.range(0, vectors.columns())
                .mapToDouble(j -> Statistics.ranked(vectors.column(j), vectors.rows() / 2))
                .toArray();
        return model.isOutlier(medians)
                ? Collections.min(
                        Arrays.asList(vectors.toArray()),
                        Comparator.comparingDouble(vector -> KernelTerm.squaredWidths(vector, medians, model.sigma())))
                : medians;
    }

    private Figure outline() {
        double[] across = ticks(0);
        double[] up = ticks(1);
        Block excess = Block.zeros(GRID, GRID);
        for (int row = 0; row < GRID; row++) {
            double[] scores = model.scores(slice(across, up[row]));
            for (int column = 0; column < GRID; column++) {
                excess.set(row, column, scores[column] - model.threshold());
            }
        }
        return new Figure.Plot(
                space.names().size() > 2 ? "Boundary, with the other features at typical values" : "Boundary",
                space.names().get(axes[0]),
                space.names().get(axes[1]),
                List.of(
                        new Figure.Series(
                                dotsName,
                                Figure.Style.DOTS,
                                0,
                                original(0, dots.column(axes[0])),
                                original(1, dots.column(axes[1]))),
                        ZeroContour.ofZero(excess, original(0, across), original(1, up), "boundary", 1)));
    }

    private Figure curve() {
        double[] across = ticks(0);
        double[] level = DoubleStream.generate(model::threshold).limit(GRID).toArray();
        return new Figure.Plot(
                "Score",
                space.names().get(0),
                "score",
                List.of(
                        new Figure.Series(
                                dotsName, Figure.Style.DOTS, 0, original(0, dots.column(0)), model.scores(dots)),
                        new Figure.Series(
                                "score", Figure.Style.LINE, 1, original(0, across), model.scores(slice(across, 0))),
                        Figure.Series.reference("threshold", original(0, across), level)));
    }

    /** Returns one row of the grid as rows for the model. */
    private Matrix slice(double[] across, double height) {
        return Matrix.of(GRID, anchor.length, (i, j) -> {
            if (j == axes[0]) {
                return across[i];
            }
            return j == axes[1] ? height : anchor[j];
        });
    }

    /** Returns the grid's coordinates on an axis, which cover the terms, their stretches and the boundary. */
    private double[] ticks(int axis) {
        KernelExpansion g = model.boundary().normality();
        DoubleSummaryStatistics extent = DoubleStream.concat(
                        g.stretches().stream()
                                .filter(stretch -> stretch.feature() == axes[axis])
                                .mapToDouble(Stretch::limit),
                        g.terms().stream().mapToDouble(term -> term.point()[axes[axis]]))
                .summaryStatistics();
        // No Gaussian is above 1, and the weights of the rows sum to 1.
        double logOfLevel = model.logLevel() - Math.max(0, model.threshold());
        double margin = model.sigma() * Math.max(1.5, Math.sqrt(Math.max(0, -2 * logOfLevel)));
        double low = extent.getMin() - margin;
        double high = extent.getMax() + margin;
        return IntStream.range(0, GRID)
                .mapToDouble(i -> low + (high - low) * i / (GRID - 1))
                .toArray();
    }

    private double[] original(int axis, double[] values) {
        return Arrays.stream(values)
                .map(value -> space.toOriginal(axes[axis], value))
                .toArray();
    }
}
