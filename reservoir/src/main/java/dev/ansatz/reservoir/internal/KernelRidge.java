package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.stream.IntStream;

/**
 * Kernel ridge regression of the one-hot classes Y, with the kernel K = exp(−γ d²) of the distances d between points.
 * Its dual coefficients are A = (K + αI)⁻¹ (Y − its mean).
 *
 * @param points the training points
 * @param coefficients A
 * @param priors the mean of Y: each class's share of the points
 * @param gamma the kernel's γ
 * @param alpha the ridge penalty α
 */
record KernelRidge(Matrix points, Matrix coefficients, double[] priors, double gamma, double alpha) {
    static KernelRidge read(Fields fields, int dimension, int classes) {
        Matrix points = fields.matrix("points", dimension);
        return new KernelRidge(
                points,
                fields.matrix("coefficients", points.rows(), classes),
                fields.numbers("shares", classes),
                Require.positive("'gamma'", fields.number("gamma")),
                fields.number("alpha"));
    }

    Fields write() {
        return Fields.empty()
                .with("gamma", gamma)
                .with("alpha", alpha)
                .with("shares", priors)
                .with("coefficients", coefficients)
                .with("points", points);
    }

    /**
     * Returns each row's score for each class. Distances come from differences and not from dot products, so that a
     * row's scores do not depend on the other rows.
     */
    Matrix scores(Matrix rows, Run run) {
        Block given = rows.view();
        Block known = points.view();
        Block scores = Block.zeros(rows.rows(), priors.length);
        Arithmetic arithmetic = Arithmetic.forJob(3.0 * rows.rows() * points.rows() * points.columns());
        Parallel.forEach(run, rows.rows(), row -> {
            scores.setRow(row, priors);
            for (int point = 0; point < known.rows(); point++) {
                double kernel = Math.exp(-gamma * given.squaredDistance(row, known, point, arithmetic));
                for (int label = 0; label < priors.length; label++) {
                    scores.add(row, label, kernel * coefficients.get(point, label));
                }
            }
        });
        return Matrix.wrap(scores);
    }

    /** Returns the class of each training point, which the coefficients imply: Y = (K + αI) A + its mean. */
    int[] labels(Run run) {
        Matrix fitted = scores(points, run);
        Block targets = Matrix.of(
                        points.rows(),
                        priors.length,
                        (row, label) -> fitted.get(row, label) + alpha * coefficients.get(row, label))
                .view();
        return IntStream.range(0, points.rows()).map(targets::largestIn).toArray();
    }
}
