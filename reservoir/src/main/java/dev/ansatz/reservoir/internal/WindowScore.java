package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Explainable;
import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Gives the anomaly score of a window, from its point in the model space. */
sealed interface WindowScore {
    static WindowScore read(Fields fields, int dimension) {
        if (!fields.has("detector")) {
            Matrix windows = fields.matrix("windows", dimension);
            Require.atLeast("the number of 'windows'", 1, windows.rows());
            return new Nearest(windows, fields.number("limit"));
        }
        if (!(Models.fromFields(fields.child("detector")) instanceof VectorOutlierDetector detector)) {
            throw new IllegalArgumentException("'detector' should be an outlier detector");
        }
        return new Detector(detector);
    }

    /**
     * A window's score.
     *
     * @param parts computes how much each coordinate of the window's point adds to it, up to a common factor
     */
    record Judged(double score, Supplier<double[]> parts) {}

    Judged judge(double[] point);

    /** Returns the largest score that is still normal. */
    double limit();

    Fields write();

    /**
     * Scores a window by its distance to the nearest normal one. That is unbounded, and has no kernel width to tune.
     */
    record Nearest(Matrix windows, double limit) implements WindowScore {
        @Override
        public Judged judge(double[] point) {
            Block known = windows.view();
            double[] squares = IntStream.range(0, known.rows())
                    .mapToDouble(window -> squaredDistance(point, known, window))
                    .toArray();
            int nearest = Block.of(squares, 0, 1, squares.length).smallestIn(0);
            return new Judged(
                    Math.sqrt(squares[nearest]),
                    () -> IntStream.range(0, point.length)
                            .mapToDouble(j -> Math.pow(point[j] - known.get(nearest, j), 2))
                            .toArray());
        }

        /** Returns the distance to the nearest of the allowed windows, or NaN if none is allowed. */
        double among(double[] point, IntPredicate allowed) {
            Block known = windows.view();
            return Math.sqrt(IntStream.range(0, known.rows())
                    .filter(allowed)
                    .mapToDouble(window -> squaredDistance(point, known, window))
                    .min()
                    .orElse(Double.NaN));
        }

        @Override
        public Fields write() {
            return Fields.empty().with("limit", limit).with("windows", windows);
        }

        private static double squaredDistance(double[] point, Block known, int window) {
            return Arithmetic.scalar().squaredDistance(point, 0, known.values(), known.start(window), point.length);
        }
    }

    /** The score of an outlier detector. */
    record Detector(VectorOutlierDetector detector) implements WindowScore {
        @Override
        public Judged judge(double[] point) {
            return new Judged(detector.score(point), () -> {
                if (!(detector instanceof Explainable explainable)) {
                    throw new DataException("the detector " + detector.report().method()
                            + " cannot explain its scores; fit with cvdd, svdd or none");
                }
                return explainable
                        .explain(Matrix.of(point), Run.defaults().withThreads(1))
                        .contributions()
                        .row(0);
            });
        }

        @Override
        public double limit() {
            return detector.threshold();
        }

        @Override
        public Fields write() {
            return Fields.empty().with("detector", Models.toFields(detector));
        }
    }
}
