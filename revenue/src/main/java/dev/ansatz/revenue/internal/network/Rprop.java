package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Full-batch iRprop⁻ on the summed loss plus (decay/2) |w|², stopped early on rows that it does not learn from. Each
 * weight moves against the sign of its slope, by a step that grows while that sign holds. Riedmiller and Braun (1993);
 * Igel and Hüsken (2000), <cite>Improving the Rprop learning algorithm</cite>.
 *
 * @param shape the network
 * @param loss the loss
 * @param decay the weight of the penalty
 * @param epochs the most epochs
 * @param patience how many epochs may pass without a better validation loss
 */
public record Rprop(Shape shape, Loss loss, double decay, int epochs, int patience) {
    private static final double FIRST_STEP = 0.01;
    private static final double SMALLEST_STEP = 1e-6;
    private static final double LARGEST_STEP = 0.1;
    private static final double GROWTH = 1.2;
    private static final double SHRINKAGE = 0.5;

    /**
     * The best weights, and the summed validation loss of each epoch from 0.
     *
     * @param weights those of the epoch with the least validation loss
     * @param losses the losses
     */
    record Trained(double[] weights, double[] losses) {}

    Trained train(
            Partitions<Batch> training, Partitions<Batch> validation, SplittableRandom random, Arithmetic arithmetic) {
        double[] weights = shape.start(random);
        double[] decaying = shape.decaying();
        double[] steps = new double[weights.length];
        Arrays.fill(steps, FIRST_STEP);
        double[] lastSlopes = new double[weights.length];
        double[] best = weights.clone();
        int bestEpoch = 0;
        List<Double> losses = new ArrayList<>(List.of(lossOf(weights, validation, arithmetic)));
        for (int epoch = 1; epoch <= epochs && epoch - bestEpoch <= patience; epoch++) {
            double[] slopes = training.sum(batch -> shape.gradient(weights, batch, loss, arithmetic));
            for (int i = 0; i < weights.length; i++) {
                double slope = slopes[i] + decay * decaying[i] * weights[i];
                double agreement = slope * lastSlopes[i];
                steps[i] = Math.max(
                        SMALLEST_STEP,
                        Math.min(LARGEST_STEP, steps[i] * (agreement > 0 ? GROWTH : agreement < 0 ? SHRINKAGE : 1)));
                lastSlopes[i] = agreement < 0 ? 0 : slope;
                weights[i] -= Math.signum(lastSlopes[i]) * steps[i];
            }
            losses.add(lossOf(weights, validation, arithmetic));
            if (losses.get(epoch) < losses.get(bestEpoch)) {
                bestEpoch = epoch;
                best = weights.clone();
            }
        }
        return new Trained(best, losses.stream().mapToDouble(value -> value).toArray());
    }

    double lossOf(double[] weights, Partitions<Batch> rows, Arithmetic arithmetic) {
        return rows.reduce(
                batch -> loss.toSlopes(
                        shape.forward(weights, batch.inputs(), arithmetic).outputs(), batch.targets()),
                Double::sum);
    }
}
