package dev.ansatz.hmm.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Draws Gamma, Dirichlet and categorical variates. */
public final class RandomVariates {
    private RandomVariates() {}

    /**
     * Returns the logarithm of a Gamma variate of scale 1, which stays finite for shapes as small as 1e-300. Marsaglia
     * and Tsang (2000), <cite>A simple method for generating gamma variables</cite>.
     */
    public static double logGamma(double shape, RandomGenerator random) {
        if (shape < 1) {
            return logGamma(shape + 1, random) - random.nextExponential() / shape;
        }
        double d = shape - 1.0 / 3;
        while (true) {
            double normal = random.nextGaussian();
            double root = 1 + normal / Math.sqrt(9 * d);
            double cube = root * root * root;
            if (root > 0) {
                double logCube = Math.log(cube);
                if (-random.nextExponential() < normal * normal / 2 + d * (1 - cube + logCube)) {
                    return Math.log(d) + logCube;
                }
            }
        }
    }

    /** Returns a Dirichlet vector. Entries with a tiny shape may be 0. */
    public static double[] dirichlet(double[] shapes, RandomGenerator random) {
        double[] logs = new double[shapes.length];
        Arrays.setAll(logs, i -> logGamma(shapes[i], random));
        Arithmetic.scalar().softmax(Block.of(logs, 0, 1, logs.length));
        return logs;
    }

    /** Returns an index in proportion to the weights, of which one must be above 0. */
    public static int index(double[] weights, RandomGenerator random) {
        double total = 0;
        for (double weight : weights) {
            total += weight;
        }
        double remaining = random.nextDouble() * total;
        int last = 0;
        for (int i = 0; i < weights.length && remaining >= 0; i++) {
            last = weights[i] > 0 ? i : last;
            remaining -= weights[i];
        }
        return last;
    }
}
