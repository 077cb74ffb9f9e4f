package dev.ansatz.revenue.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Distances;
import dev.ansatz.core.toolkit.math.Frame;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Exact t-SNE, for a few thousand rows. It embeds them in the plane by minimising KL(p ‖ q), where p holds Gaussian
 * affinities between the rows and q Student-t affinities between the points y. Van der Maaten and Hinton (2008),
 * <cite>Visualizing data using t-SNE</cite>.
 */
final class Tsne {
    private static final double PERPLEXITY = 30;
    private static final int ITERATIONS = 600;
    /** The length of the early exaggeration, which lets clusters form before they settle. */
    private static final int EARLY_ITERATIONS = 200;

    private static final double EXAGGERATION = 12;
    private static final int BISECTIONS = 40;

    private Tsne() {}

    /** Returns two coordinates for each of at least two rows. */
    static Matrix embed(Matrix rows, Run run) {
        Block affinities = affinities(rows, run);
        SplittableRandom random = Seeds.stream(0, 0);
        double[] points = DoubleStream.generate(() -> 1e-4 * random.nextGaussian())
                .limit(2L * rows.rows())
                .toArray();
        double[] velocities = new double[points.length];
        double[] gains = DoubleStream.generate(() -> 1).limit(points.length).toArray();
        double rate = Math.max(rows.rows() / EXAGGERATION / 4, 50);
        for (int iteration = 0; iteration < ITERATIONS; iteration++) {
            run.report("map", iteration, ITERATIONS);
            boolean early = iteration < EARLY_ITERATIONS;
            double[] gradient = gradient(affinities, points, early ? EXAGGERATION : 1, run);
            for (int i = 0; i < points.length; i++) {
                gains[i] = Math.max(0.01, gradient[i] * velocities[i] < 0 ? gains[i] + 0.2 : 0.8 * gains[i]);
                velocities[i] = (early ? 0.5 : 0.8) * velocities[i] - rate * gains[i] * gradient[i];
                points[i] += velocities[i];
            }
        }
        return Matrix.wrap(Block.of(points, 0, rows.rows(), 2));
    }

    /** Returns the symmetric affinities p, which sum to 1. */
    static Block affinities(Matrix rows, Run run) {
        Block centred = Frame.of(rows).enter(rows.view());
        int size = rows.rows();
        Block p = new Distances(Arithmetic.forJob(2.0 * size * size * rows.columns()), centred).of(centred);
        Parallel.forEach(
                run,
                size,
                row -> toConditionalProbabilities(
                        p, row, Math.log(Math.min(PERPLEXITY, Math.max(1, (size - 1) / 3.0)))));
        return Matrix.of(size, size, (i, j) -> (p.get(i, j) + p.get(j, i)) / (2 * size))
                .view();
    }

    /**
     * Returns the gradient of KL(p ‖ q): 4 Σⱼ (pᵢⱼ − wᵢⱼ/Z) wᵢⱼ (yᵢ − yⱼ), with wᵢⱼ = 1 / (1 + |yᵢ − yⱼ|²) and Z = Σw.
     * It is laid out like the points, two coordinates at a time.
     */
    static double[] gradient(Block p, double[] points, double exaggeration, Run run) {
        double[] attraction = new double[points.length];
        double[] repulsion = new double[points.length];
        double[] weights = new double[p.rows()];
        Span.forEach(run, p.rows(), 20.0 * p.rows(), span -> {
            for (int i = span.first(); i < span.end(); i++) {
                weights[i] = addForces(p, points, i, attraction, repulsion);
            }
        });
        double total = DoubleArrays.sum(weights);
        return DoubleArrays.of(points.length, i -> 4 * (exaggeration * attraction[i] - repulsion[i] / total));
    }

    /** Adds the attraction and repulsion that act on point i, and returns its sum of w over the other points. */
    private static double addForces(Block p, double[] points, int i, double[] attraction, double[] repulsion) {
        double sum = -1;
        for (int j = 0; j < p.rows(); j++) {
            double dx = points[2 * i] - points[2 * j];
            double dy = points[2 * i + 1] - points[2 * j + 1];
            double w = 1 / (1 + dx * dx + dy * dy);
            double force = p.get(i, j) * w;
            attraction[2 * i] += force * dx;
            attraction[2 * i + 1] += force * dy;
            repulsion[2 * i] += w * w * dx;
            repulsion[2 * i + 1] += w * w * dy;
            sum += w;
        }
        return sum;
    }

    /** Replaces a row of squared distances by conditional probabilities, with the bandwidth that gives an entropy. */
    private static void toConditionalProbabilities(Block distances, int row, double entropy) {
        int size = distances.columns();
        distances.set(row, row, Double.MAX_VALUE);
        double nearest = distances.get(row, distances.smallestIn(row));
        double[] excess = DoubleArrays.of(size, j -> j == row ? 0 : distances.get(row, j) - nearest);
        double[] kernel = new double[size];
        Arithmetic arithmetic = Arithmetic.forJob(20.0 * BISECTIONS * size * size);
        double low = -20;
        double high = 40;
        for (int step = 0; step < BISECTIONS; step++) {
            double precision = Math.exp((low + high) / 2);
            System.arraycopy(excess, 0, kernel, 0, size);
            arithmetic.exp(-precision, kernel, 0, size);
            kernel[row] = 0;
            double sum = arithmetic.sum(kernel, 0, size);
            boolean tooWide = Math.log(sum) + precision * arithmetic.dot(kernel, 0, excess, 0, size) / sum > entropy;
            low = tooWide ? (low + high) / 2 : low;
            high = tooWide ? high : (low + high) / 2;
        }
        double sum = DoubleArrays.sum(kernel);
        IntStream.range(0, size).forEach(j -> distances.set(row, j, kernel[j] / sum));
    }
}
