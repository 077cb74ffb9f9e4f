package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.internal.arithmetic.Block;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Draws the boundary over two features, with the others at their medians; or the score over the only one. */
final class BoundaryPicture {
    private static final int GRID = 140;

    private final Detector model;
    private final FeatureSpace space;
    private final int[] axes;

    BoundaryPicture(Detector model, FeatureSpace space) {
        this.model = model;
        this.space = space;
        this.axes = model.exhibit().axes();
    }

    Figure draw() {
        Map<String, Detector> models = new LinkedHashMap<>();
        Optional<Boundary> plain = model.exhibit().plain();
        plain.ifPresent(boundary -> models.put(
                "without knowledge",
                new Detector(model.featureNames(), boundary, List.of(), model.exhibit(), model.report())));
        models.put(plain.isPresent() ? "with knowledge" : "boundary", model);
        return axes.length == 1 ? curves(models) : outlines(models);
    }

    private Figure outlines(Map<String, Detector> models) {
        double[] across = ticks(0);
        double[] up = ticks(1);
        List<Figure.Series> series = new ArrayList<>();
        series.add(new Figure.Series(
                "training rows",
                Figure.Style.DOTS,
                0,
                original(0, model.exhibit().points().column(0)),
                original(1, model.exhibit().points().column(1))));
        models.forEach((name, detector) -> {
            Block excess = Block.zeros(GRID, GRID);
            for (int row = 0; row < GRID; row++) {
                double[] scores = detector.scores(slice(across, up[row]));
                for (int column = 0; column < GRID; column++) {
                    excess.set(row, column, scores[column] - detector.threshold());
                }
            }
            series.add(Outline.ofZero(excess, original(0, across), original(1, up), name, series.size()));
        });
        String title = space.names().size() > 2 ? "Boundary, with the other features at their medians" : "Boundary";
        return new Figure.Plot(title, space.names().get(axes[0]), space.names().get(axes[1]), series);
    }

    private Figure curves(Map<String, Detector> models) {
        double[] across = ticks(0);
        Matrix points = model.exhibit().points();
        List<Figure.Series> series = new ArrayList<>();
        series.add(new Figure.Series(
                "training rows", Figure.Style.DOTS, 0, original(0, points.column(0)), model.scores(points)));
        models.forEach((name, detector) -> series.add(new Figure.Series(
                models.size() > 1 ? name : "score",
                Figure.Style.LINE,
                series.size(),
                original(0, across),
                detector.scores(slice(across, 0)))));
        double[] level = DoubleStream.generate(model::threshold).limit(GRID).toArray();
        series.add(new Figure.Series("threshold", Figure.Style.DASHED, series.size() - 1, original(0, across), level));
        return new Figure.Plot("Score", space.names().get(0), "score", series);
    }

    /** Returns one row of the grid as rows for the model. */
    private Matrix slice(double[] across, double height) {
        double[] anchor = model.exhibit().anchor();
        return Matrix.of(GRID, anchor.length, (i, j) -> {
            if (j == axes[0]) {
                return across[i];
            }
            return j == axes[1] ? height : anchor[j];
        });
    }

    /** Covers the rows and the terms, and a margin on each side. */
    private double[] ticks(int axis) {
        DoubleSummaryStatistics reach = DoubleStream.concat(
                        Arrays.stream(model.exhibit().points().column(axis)),
                        model.boundary().normality().terms().stream().mapToDouble(term -> term.point()[axes[axis]]))
                .summaryStatistics();
        double low = reach.getMin() - 1.5 * model.sigma();
        double high = reach.getMax() + 1.5 * model.sigma();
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
