package dev.ansatz.reservoir.internal;

import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.function.IntPredicate;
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

    double of(double[] point);

    /** Returns the largest score that is still normal. */
    double limit();

    Fields write();

    /**
     * Scores a window by its distance to the nearest normal one. That is unbounded, and has no kernel width to tune.
     */
    record Nearest(Matrix windows, double limit) implements WindowScore {
        @Override
        public double of(double[] point) {
            return among(point, window -> true);
        }

        /** Returns the distance to the nearest of the allowed windows, or NaN if none is allowed. */
        double among(double[] point, IntPredicate allowed) {
            Block known = windows.view();
            return Math.sqrt(IntStream.range(0, known.rows())
                    .filter(allowed)
                    .mapToDouble(window -> Arithmetic.scalar()
                            .squaredDistance(point, 0, known.values(), known.start(window), point.length))
                    .min()
                    .orElse(Double.NaN));
        }

        @Override
        public Fields write() {
            return Fields.empty().with("limit", limit).with("windows", windows);
        }
    }

    /** The score of an outlier detector. */
    record Detector(VectorOutlierDetector detector) implements WindowScore {
        @Override
        public double of(double[] point) {
            return detector.score(point);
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
