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

/** The learning of {@link FastIca}. Its objective is how far a direction still turns, as 1 − |cos|. */
public final class IcaLearning {
    private static final int USUAL_ITERATIONS = 200;

    /** An axis with under this share of the largest variance is dropped: whitening would blow up its noise. */
    private static final double FLAT = 1e-6;

    private static final int BLOCK_ROWS = 240;

    private IcaLearning() {}

    /** Whitens, and turns the axes until they are independent. */
    public static LinearCoder learn(Training training, double tolerance) {
        double[] mean = Matrices.meanRow(training.rows);
        Block centred = Matrices.centred(training.rows, mean, 1);
        Covariance.Spectrum spectrum = Covariance.spectrum(Covariance.scatter(centred, training.run));
        double[] spreads = Arrays.stream(spectrum.values())
                .filter(value -> value > FLAT * spectrum.values()[0])
                .map(value -> Math.sqrt(value / centred.rows()))
                .toArray();
        if (spreads.length == 0 || spreads[0] < 1e-14) {
            throw new DataException("all training rows are equal, so they have no independent components");
        }
        int count = Math.min(spreads.length, training.components);
        if (count < training.components) {
            training.notice("the data has the rank " + count + ", so there are " + Messages.count(count, "component")
                    + " and not " + training.components
                    + "; if the columns have units of their own, use --scale standard");
        }
        Matrix whitening =
                Matrix.of(count, mean.length, (axis, j) -> spectrum.vectors().get(axis, j) / spreads[axis]);
        Matrix colouring =
                Matrix.of(count, mean.length, (axis, j) -> spectrum.vectors().get(axis, j) * spreads[axis]);
        Block white =
                Matrix.wrap(centred).times(whitening.transposed(), training.run).view();
        Matrix turn = Matrix.wrap(iterate(white, training, tolerance).transposed());
        return new LinearCoder(turn.times(whitening, training.run), mean, turn.times(colouring, training.run));
    }

    /** Returns the next B, with a column for each component, unless the step has lost a direction. */
    public static Optional<Block> step(Block white, Block directions, Arithmetic arithmetic, Run run) {
        int size = directions.rows();
        Factor projection = arithmetic.factor(directions);
        // A row more than B, for the sums of 1 − tanh².
        double[] sums = Partitions.local(Span.split(white.rows(), Math.min(2000, 4.0 * size * size)), run)
                .sum(span -> {
                    Block part = Block.zeros(size + 1, size);
                    double[] slopes = new double[size];
                    for (int first = span.first(); first < span.end(); first += BLOCK_ROWS) {
                        Block rows = white.rowsFrom(first, Math.min(BLOCK_ROWS, span.end() - first));
                        Block tanh = projection.product(rows, size);
                        arithmetic.tanh(tanh.values(), 0, tanh.values().length);
                        arithmetic.addProduct(rows.transposed(), tanh, part.rowsFrom(0, size));
                        IntStream.range(0, tanh.rows())
                                .forEach(row -> addSlopes(tanh.values(), tanh.start(row), slopes));
                    }
                    System.arraycopy(slopes, 0, part.values(), part.start(size), size);
                    return part.values();
                });
        Block next = Block.zeros(size, size);
        Arrays.setAll(next.values(), i -> sums[i] - directions.values()[i] * sums[size * size + i % size]);
        return OrthogonalFactor.of(next, arithmetic);
    }

    private static Block iterate(Block white, Training training, double tolerance) {
        int size = white.columns();
        int limit = training.settings.maxIterations.orElse(USUAL_ITERATIONS);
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
            Optional<Block> next = step(white, directions, training.arithmetic, training.run);
            if (next.isEmpty()) {
                training.stopFor(FitReport.Stop.STALLED);
                return directions;
            }
            double turned = largestTurn(directions, next.get());
            training.record(turned);
            directions = next.get();
            if (turned < tolerance) {
                training.stopFor(FitReport.Stop.CONVERGED);
                return directions;
            }
        }
        training.notice("the components still turn; sources that are nearly Gaussian never settle, so try fewer"
                + " with --components");
        return directions;
    }

    private static void addSlopes(double[] tanh, int from, double[] slopes) {
        for (int j = 0; j < slopes.length; j++) {
            slopes[j] += 1 - tanh[from + j] * tanh[from + j];
        }
    }

    private static double largestTurn(Block before, Block after) {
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
