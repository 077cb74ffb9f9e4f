package dev.ansatz.competition.internal;

import dev.ansatz.competition.Hebbian;
import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Learns the feedforward and lateral weights of {@link Hebbian}. The reported objective is the share of the detectors
 * that respond to a row.
 */
public final class HebbianLearning {
    private static final int BATCH_SIZE = 100;
    private static final double LEARNING_RATE = 0.1;
    private static final double NEAR_STRONGEST = 0.95;
    private static final double FORGETTING = 0.02;

    /** The upper bound of a lateral weight. It is below 1, so that the responses converge. */
    private static final double STRONGEST_INHIBITION = 0.75;

    private final DetectorTraining training;
    private final Hebbian.Learners learners;
    private final Block weights;
    private final Block inhibition;

    /** The moving average of r rᵀ over the batches, where r holds the responses. */
    private final Block coactivity;

    private final double meanLength;

    /** Initialises each detector with a training row. */
    public HebbianLearning(DetectorTraining training, Hebbian.Learners learners) {
        if (training.rows.columns() < 2) {
            throw new DataException(
                    "the detectors respond to contrast within a row, so they need at least two features");
        }
        this.training = training;
        this.learners = learners;
        this.weights = RowScaling.centred(training.randomRows());
        RowScaling.normalize(weights);
        this.inhibition = Block.zeros(training.components, training.components);
        this.coactivity = Block.zeros(training.components, training.components);
        this.meanLength = Arrays.stream(training.arithmetic.squaredNorms(training.rows))
                .map(Math::sqrt)
                .average()
                .orElseThrow();
    }

    /** Runs all passes, and returns the encoder. */
    public HebbianEncoder learn() {
        Arithmetic arithmetic = training.arithmetic;
        training.inBatches(BATCH_SIZE, batch -> {
            Block responses =
                    HebbianEncoder.settle(arithmetic.product(batch, weights.transposed()), inhibition, arithmetic);
            arithmetic.addProduct(learningRates(responses).transposed(), RowScaling.centred(batch), weights);
            RowScaling.normalize(weights);
            learnInhibition(arithmetic.product(responses.transposed(), responses));
            return (double) Arrays.stream(responses.values())
                            .filter(response -> response > 0)
                            .count()
                    / responses.columns();
        });
        return new HebbianEncoder(Matrix.wrap(weights), Matrix.wrap(inhibition));
    }

    /** Returns each detector's learning rate for each row, in proportion to its response above a threshold. */
    private Block learningRates(Block responses) {
        Block rates = responses.copy();
        for (int row = 0; row < rates.rows(); row++) {
            double threshold = learners == Hebbian.Learners.STRONGEST
                    ? NEAR_STRONGEST * RowScaling.largest(rates, row)
                    : rates.sum(row, Arithmetic.scalar()) / rates.columns();
            for (int unit = 0; unit < rates.columns(); unit++) {
                rates.set(row, unit, Math.max(0, rates.get(row, unit) - threshold));
            }
            RowScaling.divide(rates, row, rates.sum(row, Arithmetic.scalar()) * meanLength / LEARNING_RATE);
        }
        return rates;
    }

    private void learnInhibition(Block products) {
        double[] sums = coactivity.values();
        Arrays.setAll(sums, i -> sums[i] + FORGETTING * (products.values()[i] - sums[i]));
        double[] roots = IntStream.range(0, coactivity.rows())
                .mapToDouble(unit -> Math.sqrt(coactivity.get(unit, unit)))
                .toArray();
        for (int j = 0; j < roots.length; j++) {
            for (int k = 0; k < roots.length; k++) {
                double bound = roots[j] * roots[k];
                inhibition.set(
                        j,
                        k,
                        j == k || bound < Double.MIN_NORMAL ? 0 : STRONGEST_INHIBITION * coactivity.get(j, k) / bound);
            }
        }
    }
}
