package dev.ansatz.competition.internal;

import dev.ansatz.competition.Pcbc;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;

/** Learns the weights of {@link Pcbc} by multiplicative updates on mini-batches. */
public final class PcbcLearning {
    private static final double LEARNING_RATE = 0.005;

    private static final int BATCH_SIZE = 50;

    /** The lower bound of a weight, which keeps slow subnormal numbers out of the products. */
    private static final double SMALLEST_WEIGHT = 1e-9;

    private PcbcLearning() {}

    /** Learns the weights. The objective is the mean squared error of the predicted inputs. */
    public static PcbcEncoder learn(DetectorTraining training) {
        Arithmetic arithmetic = training.arithmetic;
        Block weights = training.noisyRows();
        for (int unit = 0; unit < weights.rows(); unit++) {
            RowScaling.divide(weights, unit, weights.sum(unit, arithmetic));
        }
        training.inBatches(BATCH_SIZE, batch -> {
            PcbcEncoder.PackedWeights packed = PcbcEncoder.PackedWeights.of(weights, arithmetic);
            PcbcEncoder.Response response = packed.respond(batch);
            double[] ratios = response.ratios().values();
            Arrays.setAll(ratios, i -> ratios[i] - 1);
            double[] changes = arithmetic
                    .product(response.codes().transposed(), response.ratios())
                    .values();
            for (int i = 0; i < changes.length; i++) {
                double factor = Math.max(0.5, Math.min(2, 1 + LEARNING_RATE * changes[i]));
                weights.values()[i] = Math.max(SMALLEST_WEIGHT, factor * weights.values()[i]);
            }
            double[] predicted =
                    packed.feedback().product(response.codes(), batch.columns()).values();
            return arithmetic.squaredDistance(predicted, 0, batch.values(), 0, predicted.length);
        });
        return new PcbcEncoder(Matrix.wrap(weights));
    }
}
