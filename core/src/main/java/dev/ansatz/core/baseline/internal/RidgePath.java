package dev.ansatz.core.baseline.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.RidgeModel;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Covariance;
import dev.ansatz.core.toolkit.math.Frame;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Solves ridge regression in the eigenbasis of XᵀX, so that one decomposition serves every penalty. */
public final class RidgePath {
    /** An axis with less than this share of the largest variance is rounding error. */
    private static final double FLAT = 1e-13;

    private final List<String> names;
    private final Frame frame;
    private final Covariance.Spectrum axes;
    private final int rank;
    private final Block scores;
    private final double meanTarget;
    private final double[] deviations;
    private final double[] products;

    /** Decomposes the rows, in their frame. */
    public RidgePath(RegressionData data, Run run) {
        this.names = data.space().names();
        this.frame = Frame.of(data.features());
        Block rows = frame.enter(data.features().view());
        this.axes = Covariance.spectrum(Covariance.scatter(rows, run));
        double largest = axes.values()[0];
        this.rank = (int) Arrays.stream(axes.values())
                .filter(value -> value > FLAT * largest)
                .count();
        this.scores = Matrix.wrap(rows).times(axes.vectors().transposed(), run).view();
        double mean = Arrays.stream(data.targets()).average().orElseThrow();
        this.meanTarget = mean;
        this.deviations =
                Arrays.stream(data.targets()).map(target -> target - mean).toArray();
        this.products = Arithmetic.scalar()
                .product(Block.of(deviations, 0, 1, deviations.length), scores)
                .values();
    }

    /** Returns the model for a penalty in the data's units, or else for the best one. */
    public RidgeModel model(OptionalDouble given, FitReport report) {
        double squaredUnit = frame.unit() * frame.unit();
        double penalty = given.isPresent() ? given.getAsDouble() / squaredUnit : bestPenalty();
        double[] alongAxes = coefficients(penalty);
        double[] weights = new double[names.size()];
        Block vectors = axes.vectors().view();
        for (int axis = 0; axis < rank; axis++) {
            Arithmetic.scalar()
                    .addScaled(
                            alongAxes[axis] / frame.unit(),
                            vectors.values(),
                            vectors.start(axis),
                            weights,
                            0,
                            weights.length);
        }
        if (!Arrays.stream(weights).allMatch(Double::isFinite)) {
            throw new DataException("the targets are too large beside the features; divide them by a constant");
        }
        return new LinearFunction(
                names, frame.origin(), weights, meanTarget, given.orElse(penalty * squaredUnit), report);
    }

    /**
     * Chooses the penalty by leave-one-out cross-validation. For standardised features the candidates are n·10, n, n/10
     * and so on. Of equals the largest wins.
     */
    private double bestPenalty() {
        double usual = (double) scores.rows() / names.size();
        Map<Double, Double> errors = new LinkedHashMap<>();
        IntStream.rangeClosed(-1, 8)
                .mapToDouble(power -> usual / Math.pow(10, power))
                .forEach(penalty -> errors.put(penalty, leaveOneOutError(penalty)));
        return Collections.min(errors.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** Returns the sum of squared leave-one-out errors, each of which is residual / (1 − leverage). */
    private double leaveOneOutError(double penalty) {
        double[] coefficients = coefficients(penalty);
        double sum = 0;
        for (int row = 0; row < scores.rows(); row++) {
            double residual = deviations[row];
            double leverage = 1.0 / scores.rows();
            for (int axis = 0; axis < rank; axis++) {
                double score = scores.get(row, axis);
                residual -= score * coefficients[axis];
                leverage += score * score / (axes.values()[axis] + penalty);
            }
            sum += Math.pow(residual / (1 - leverage), 2);
        }
        return sum;
    }

    private double[] coefficients(double penalty) {
        return IntStream.range(0, rank)
                .mapToDouble(axis -> products[axis] / (axes.values()[axis] + penalty))
                .toArray();
    }
}
