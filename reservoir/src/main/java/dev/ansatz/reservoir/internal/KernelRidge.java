package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.kernel.Kernels;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Covariance;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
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
public record KernelRidge(Matrix points, Matrix coefficients, double[] priors, double gamma, double alpha) {
    private static final double[] GAMMAS = {0.03, 0.1, 0.3, 1, 3};
    private static final double[] ALPHAS = {1e-4, 1e-3, 0.01, 0.1, 1};

    /** The most points on which γ and α are chosen, since each γ takes an eigendecomposition. */
    private static final int TUNING_POINTS = 500;

    /** A γ and an α, with their sum of squared leave-one-out residuals. */
    record Hyperparameters(double gamma, double alpha, double error) {}

    /** Refuses more series than the heap can hold the kernel of. */
    public static void requireRoom(int series) {
        double bytes = 3.0 * Double.BYTES * series * series;
        if (!Memory.fits(bytes) || (long) series * series > Memory.LONGEST_ARRAY) {
            throw new DataException(Memory.refusal("the kernel of " + series + " series", bytes)
                            .getMessage() + ", or use another classifier with option `features=reservoir`");
        }
    }

    /** Chooses γ and α by leave-one-out cross-validation. */
    static Hyperparameters tune(Matrix points, int[] labels, int classes, Run run) {
        Matrix targets = targets(labels, priors(labels, classes));
        int[] sample = Seeds.sample(labels.length, TUNING_POINTS, Seeds.stream(0, 0));
        return Collections.min(
                Parallel.fits(
                        run,
                        "kernel widths",
                        GAMMAS.length,
                        (index, inner) ->
                                choose(GAMMAS[index], points.selectRows(sample), targets.selectRows(sample), inner)),
                Comparator.comparingDouble(Hyperparameters::error));
    }

    static KernelRidge fit(Matrix points, int[] labels, int classes, Hyperparameters best, Run run) {
        double[] priors = priors(labels, classes);
        Matrix targets = targets(labels, priors);
        Block system = Kernels.rbfGamma(best.gamma()).gram(points, run).view().copy();
        IntStream.range(0, labels.length).forEach(i -> system.add(i, i, best.alpha()));
        return new KernelRidge(
                points,
                Matrix.wrap(CholeskySolver.of(system).apply(targets.view().copy())),
                priors,
                best.gamma(),
                best.alpha());
    }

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

    private static double[] priors(int[] labels, int classes) {
        return IntStream.range(0, classes)
                .mapToDouble(label -> (double) Arrays.stream(labels)
                                .filter(own -> own == label)
                                .count()
                        / labels.length)
                .toArray();
    }

    private static Matrix targets(int[] labels, double[] priors) {
        return Matrix.of(labels.length, priors.length, (row, label) -> (labels[row] == label ? 1 : 0) - priors[label]);
    }

    /**
     * Returns the best α for one γ. The leave-one-out residual of point i is Aᵢ over the i-th diagonal entry of (K +
     * αI)⁻¹.
     */
    private static Hyperparameters choose(double gamma, Matrix points, Matrix targets, Run run) {
        Covariance.Spectrum spectrum =
                Covariance.spectrum(Kernels.rbfGamma(gamma).gram(points, run).view());
        Matrix axes = spectrum.vectors();
        Block byPoint = axes.view().transposed().copy();
        Matrix alongAxes = axes.times(targets, run);
        return Arrays.stream(ALPHAS)
                .mapToObj(alpha -> {
                    Matrix shrunk = Matrix.of(
                            axes.rows(),
                            axes.rows(),
                            (point, axis) -> axes.get(axis, point) / (spectrum.values()[axis] + alpha));
                    double[] squares = Arithmetic.scalar()
                            .squaredNorms(shrunk.times(alongAxes, run).view());
                    double error = IntStream.range(0, squares.length)
                            .mapToDouble(point -> squares[point]
                                    / Math.pow(shrunk.view().dot(point, byPoint, point, Arithmetic.scalar()), 2))
                            .sum();
                    return new Hyperparameters(gamma, alpha, error);
                })
                .min(Comparator.comparingDouble(Hyperparameters::error))
                .orElseThrow();
    }
}
