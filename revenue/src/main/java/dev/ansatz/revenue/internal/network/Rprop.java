package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.StratifiedFolds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Full-batch iRprop⁻ on the summed loss plus (decay/2) |w|², with early stopping on validation rows. Each weight w
 * moves against the sign of its derivative, by a step that grows while that sign holds. Riedmiller and Braun (1993);
 * Igel and Hüsken (2000), <cite>Improving the Rprop learning algorithm</cite>.
 *
 * @param architecture the network
 * @param loss the loss
 * @param decay the weight decay
 * @param epochs the maximum number of epochs
 * @param patience how many epochs may pass without a better validation loss
 */
public record Rprop(Architecture architecture, NetworkLoss loss, double decay, int epochs, int patience)
        implements NetworkTraining {
    private static final double FIRST_STEP = 0.01;
    private static final double SMALLEST_STEP = 1e-6;
    private static final double LARGEST_STEP = 0.1;
    private static final double GROWTH = 1.2;
    private static final double SHRINKAGE = 0.5;

    @Override
    public List<Trained> trainMembers(Matrix inputs, Matrix targets, StratifiedFolds folds, long seed, Run run) {
        List<List<TrainingBatch>> batches = IntStream.range(0, StratifiedFolds.COUNT)
                .mapToObj(fold -> TrainingBatch.of(inputs, targets, folds.in(fold)))
                .toList();
        Arithmetic arithmetic =
                Arithmetic.forJob(4.0 * StratifiedFolds.COUNT * patience * inputs.rows() * architecture.size());
        return Parallel.fits(run, "networks", StratifiedFolds.COUNT, (member, inner) -> {
            List<TrainingBatch> others = IntStream.range(0, StratifiedFolds.COUNT)
                    .filter(fold -> fold != member)
                    .mapToObj(batches::get)
                    .flatMap(List::stream)
                    .toList();
            return train(
                    Partitions.local(others, inner),
                    Partitions.local(batches.get(member), inner),
                    Seeds.stream(seed, member),
                    arithmetic);
        });
    }

    Trained train(
            Partitions<TrainingBatch> training,
            Partitions<TrainingBatch> validation,
            SplittableRandom random,
            Arithmetic arithmetic) {
        double[] weights = architecture.initialWeights(random);
        double[] decayMask = architecture.decayMask();
        double[] steps = new double[weights.length];
        Arrays.fill(steps, FIRST_STEP);
        double[] lastGradient = new double[weights.length];
        double[] best = weights.clone();
        int bestEpoch = 0;
        List<Double> losses = new ArrayList<>(List.of(lossOf(weights, validation, arithmetic)));
        for (int epoch = 1; epoch <= epochs && epoch - bestEpoch <= patience; epoch++) {
            double[] gradient = training.sum(batch -> architecture.gradient(weights, batch, loss, arithmetic));
            for (int i = 0; i < weights.length; i++) {
                double derivative = gradient[i] + decay * decayMask[i] * weights[i];
                double agreement = derivative * lastGradient[i];
                steps[i] = Math.max(
                        SMALLEST_STEP,
                        Math.min(LARGEST_STEP, steps[i] * (agreement > 0 ? GROWTH : agreement < 0 ? SHRINKAGE : 1)));
                lastGradient[i] = agreement < 0 ? 0 : derivative;
                weights[i] -= Math.signum(lastGradient[i]) * steps[i];
            }
            losses.add(lossOf(weights, validation, arithmetic));
            if (losses.get(epoch) < losses.get(bestEpoch)) {
                bestEpoch = epoch;
                best = weights.clone();
            }
        }
        return new Trained(best, DoubleArrays.of(losses, value -> value));
    }

    double lossOf(double[] weights, Partitions<TrainingBatch> rows, Arithmetic arithmetic) {
        return rows.reduce(batch -> architecture.loss(weights, batch, loss, arithmetic), Double::sum);
    }
}
