package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.solve.Adam;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.StratifiedFolds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Adam on small random batches, for the summed loss plus (decay/2) |w|². With many rows it gets further in one epoch
 * than {@link Rprop} does in dozens. The rate is halved whenever an epoch hardly lowers the validation loss.
 *
 * @param architecture the network
 * @param loss the loss
 * @param decay the weight decay
 * @param epochs the maximum number of epochs
 */
public record MiniBatchAdam(Architecture architecture, NetworkLoss loss, double decay, int epochs)
        implements NetworkTraining {
    private static final int BATCH = 128;
    private static final double FIRST_RATE = 0.01;
    private static final int HALVINGS = 6;

    /** The share by which the validation loss must fall for the rate to stay. */
    private static final double PROGRESS = 0.002;

    /** The fewest steps over which that is judged, so that the noise of a short epoch does not halve the rate. */
    private static final int PATIENCE = 250;

    @Override
    public List<Trained> trainMembers(Matrix inputs, Matrix targets, StratifiedFolds folds, long seed, Run run) {
        Arithmetic arithmetic =
                Arithmetic.forJob(4.0 * StratifiedFolds.COUNT * HALVINGS * inputs.rows() * architecture.size());
        return Parallel.fits(run, "networks", StratifiedFolds.COUNT, (member, inner) -> {
            Member network = new Member(inputs, targets, Seeds.stream(seed, member), arithmetic);
            return network.train(folds.outside(member), TrainingBatch.of(inputs, targets, folds.in(member)), inner);
        });
    }

    /** One network in training. */
    private final class Member {
        private final Matrix inputs;
        private final Matrix targets;
        private final SplittableRandom random;
        private final Arithmetic arithmetic;
        private final double[] weights;
        private final double[] decayMask = architecture.decayMask();
        private final Adam adam = new Adam(architecture.size(), 0);

        Member(Matrix inputs, Matrix targets, SplittableRandom random, Arithmetic arithmetic) {
            this.inputs = inputs;
            this.targets = targets;
            this.random = random;
            this.arithmetic = arithmetic;
            this.weights = architecture.initialWeights(random);
        }

        Trained train(int[] rows, List<TrainingBatch> validation, Run run) {
            List<Double> losses = new ArrayList<>(List.of(lossOf(validation)));
            double[] best = weights.clone();
            double least = losses.get(0);
            int halvings = 0;
            int stalled = 0;
            for (int epoch = 1; epoch <= epochs && halvings < HALVINGS; epoch++) {
                run.checkCancelled();
                descend(rows, Math.scalb(FIRST_RATE, -halvings));
                double now = lossOf(validation);
                losses.add(now);
                stalled = now < (1 - PROGRESS) * least ? 0 : stalled + rows.length / BATCH;
                if (stalled >= PATIENCE) {
                    halvings++;
                    stalled = 0;
                }
                if (now < least) {
                    least = now;
                    best = weights.clone();
                }
            }
            return new Trained(best, DoubleArrays.of(losses, value -> value));
        }

        private void descend(int[] rows, double rate) {
            int[] order = Seeds.permutation(rows.length, random);
            Arrays.setAll(order, i -> rows[order[i]]);
            for (int first = 0; first < order.length; first += BATCH) {
                int[] some = Arrays.copyOfRange(order, first, Math.min(order.length, first + BATCH));
                TrainingBatch batch = new TrainingBatch(
                        inputs.view().selectRows(some), targets.view().selectRows(some));
                double[] gradient = architecture.gradient(weights, batch, loss, arithmetic);
                double share = decay * some.length / rows.length;
                for (int i = 0; i < gradient.length; i++) {
                    gradient[i] += share * decayMask[i] * weights[i];
                }
                adam.step(weights, gradient, rate);
            }
        }

        private double lossOf(List<TrainingBatch> batches) {
            return batches.stream()
                    .mapToDouble(batch -> architecture.loss(weights, batch, loss, arithmetic))
                    .sum();
        }
    }
}
