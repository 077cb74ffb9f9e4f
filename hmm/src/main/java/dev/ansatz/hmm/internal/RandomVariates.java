package dev.ansatz.hmm.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.apache.commons.math3.special.Gamma;

/** Draws Gamma, Dirichlet, Poisson and categorical variates. */
public final class RandomVariates {
    /** From this rate on, a Poisson count is drawn by rejection. */
    private static final double LARGE_RATE = 10;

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

    /**
     * Returns a Poisson count, in a time that does not grow with the rate. Hörmann (1993), <cite>The transformed
     * rejection method for generating Poisson random variables</cite>, whose constants these are.
     */
    public static double poisson(double rate, RandomGenerator random) {
        if (rate < LARGE_RATE) {
            int events = 0;
            for (double time = random.nextExponential(); time < rate; time += random.nextExponential()) {
                events++;
            }
            return events;
        }
        double b = 0.931 + 2.53 * Math.sqrt(rate);
        double a = -0.059 + 0.02483 * b;
        double hat = 1.1239 + 1.1328 / (b - 3.4);
        double squeeze = 0.9277 - 3.6224 / (b - 2);
        while (true) {
            double u = random.nextDouble() - 0.5;
            double v = random.nextDouble();
            double margin = 0.5 - Math.abs(u);
            double count = Math.floor((2 * a / margin + b) * u + rate + 0.43);
            if (margin >= 0.07 && v <= squeeze) {
                return count;
            }
            if (count >= 0
                    && (margin >= 0.013 || v <= margin)
                    && Math.log(v * hat / (a / (margin * margin) + b)) <= logPoisson(count, rate)) {
                return count;
            }
        }
    }

    /** Returns ln P(count). For large counts Stirling's series lets the large terms cancel before they are rounded. */
    private static double logPoisson(double count, double rate) {
        if (count < 1000) {
            return count * Math.log(rate) - rate - Gamma.logGamma(count + 1);
        }
        return count * Math.log1p((rate - count) / count)
                + (count - rate)
                - Math.log(2 * Math.PI * count) / 2
                - 1 / (12 * count);
    }
}
