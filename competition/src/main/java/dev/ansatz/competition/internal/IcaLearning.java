package dev.ansatz.competition.internal;

import dev.ansatz.competition.FastIca;
import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Covariance;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Learns the unmixing matrix of {@link FastIca}. The reported objective is the largest change of a direction in one
 * iteration, as 1 − |cos|.
 */
public final class IcaLearning {
    private static final int DEFAULT_ITERATIONS = 200;

    /** The share of the largest variance below which an axis is dropped, since whitening would amplify its noise. */
    private static final double MIN_VARIANCE_SHARE = 1e-6;

    private static final int BLOCK_ROWS = 240;

    private IcaLearning() {}

    /** Whitens the rows, and finds the rotation that makes the components independent. */
    public static IcaEncoder learn(DetectorTraining training, double tolerance) {
        double[] mean = Matrices.meanRow(training.rows);
        Block centred = Matrices.centred(training.rows, mean, 1);
        Covariance.Spectrum spectrum = Covariance.spectrum(Covariance.scatter(centred, training.run));
        double[] deviations = Arrays.stream(spectrum.values())
                .filter(value -> value > MIN_VARIANCE_SHARE * spectrum.values()[0])
                .map(value -> Math.sqrt(value / centred.rows()))
                .toArray();
        if (deviations.length == 0 || deviations[0] < 1e-14) {
            throw new DataException("all training rows are equal, so they have no independent components");
        }
        int count = Math.min(deviations.length, training.components);
        if (count < training.components) {
            training.notice("the data has the rank " + count + ", so there are " + Messages.count(count, "component")
                    + " and not " + training.components
                    + "; if the columns have units of their own, use option `scale=standard`");
        }
        Matrix whitening =
                Matrix.of(count, mean.length, (axis, j) -> spectrum.vectors().get(axis, j) / deviations[axis]);
        Matrix colouring =
                Matrix.of(count, mean.length, (axis, j) -> spectrum.vectors().get(axis, j) * deviations[axis]);
        Block whitened =
                Matrix.wrap(centred).times(whitening.transposed(), training.run).view();
        Matrix rotation = Matrix.wrap(iterate(whitened, training, tolerance).transposed());
        return new IcaEncoder(rotation.times(whitening, training.run), mean, rotation.times(colouring, training.run));
    }

    /** Returns the directions, a column for each, after one fixed-point iteration, unless they are singular. */
    public static Optional<Block> step(Block whitened, Block directions, Arithmetic arithmetic, Run run) {
        int size = directions.rows();
        Factor projection = arithmetic.factor(directions);
        // A row more than B, for the sums of 1 − tanh².
        double[] sums = Partitions.local(Span.split(whitened.rows(), Math.min(2000, 4.0 * size * size)), run)
                .sum(span -> {
                    Block part = Block.zeros(size + 1, size);
                    double[] slopes = new double[size];
                    for (int first = span.first(); first < span.end(); first += BLOCK_ROWS) {
                        Block rows = whitened.rowsFrom(first, Math.min(BLOCK_ROWS, span.end() - first));
                        Block tanh = projection.product(rows, size);
                        arithmetic.tanh(tanh.values(), 0, tanh.values().length);
                        arithmetic.addProduct(rows.transposed(), tanh, part.rowsFrom(0, size));
                        IntStream.range(0, tanh.rows())
                                .forEach(row -> addSlopes(tanh.values(), tanh.start(row), slopes));
                    }
                    part.setRow(size, slopes);
                    return part.values();
                });
        Block next = Block.zeros(size, size);
        Arrays.setAll(next.values(), i -> sums[i] - directions.values()[i] * sums[size * size + i % size]);
        return OrthogonalFactor.of(next, arithmetic);
    }

    private static Block iterate(Block whitened, DetectorTraining training, double tolerance) {
        int size = whitened.columns();
        int limit = training.trainer.maxIterations().orElse(DEFAULT_ITERATIONS);
        Block random = Block.of(
                DoubleStream.generate(training.random::nextGaussian)
                        .limit((long) size * size)
                        .toArray(),
                0,
                size,
                size);
        Block directions = OrthogonalFactor.of(random, training.arithmetic).orElseThrow();
        for (int iteration = 0; iteration < limit; iteration++) {
            training.run.report("unmixing", iteration, limit);
            Optional<Block> next = step(whitened, directions, training.arithmetic, training.run);
            if (next.isEmpty()) {
                training.stopFor(FitReport.Stop.STALLED);
                return directions;
            }
            double change = largestChange(directions, next.get());
            training.record(change);
            directions = next.get();
            if (change < tolerance) {
                training.stopFor(FitReport.Stop.CONVERGED);
                return directions;
            }
        }
        training.notice("the components have not converged; nearly Gaussian sources never do, so try fewer"
                + " with option `components`");
        return directions;
    }

    private static void addSlopes(double[] tanh, int from, double[] slopes) {
        for (int j = 0; j < slopes.length; j++) {
            slopes[j] += 1 - tanh[from + j] * tanh[from + j];
        }
    }

    private static double largestChange(Block before, Block after) {
        double[] cosines = new double[before.columns()];
        for (int i = 0; i < before.values().length; i++) {
            cosines[i % cosines.length] += before.values()[i] * after.values()[i];
        }
        return Arrays.stream(cosines)
                .map(cosine -> Math.abs(1 - Math.abs(cosine)))
                .max()
                .orElseThrow();
    }
}
