package dev.ansatz.competition.internal;

import dev.ansatz.competition.Hebbian;
import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The learning of {@link Hebbian}. Its objective is the share of the detectors that answer a row. */
public final class HebbianLearning {
    private static final int BATCH = 100;
    private static final double RATE = 0.1;
    private static final double NEAR_STRONGEST = 0.95;
    private static final double FORGETTING = 0.02;

    /** Under 1, so that the responses settle. */
    private static final double STRONGEST_INHIBITION = 0.75;

    private final Training training;
    private final Hebbian.Learners learners;
    private final Block weights;
    private final Block inhibition;

    /** S, the running sum of r rᵀ. */
    private final Block together;

    private final double meanLength;

    /** Starts each detector on a training row. */
    public HebbianLearning(Training training, Hebbian.Learners learners) {
        if (training.rows.columns() < 2) {
            throw new DataException(
                    "the detectors answer to contrast within a row, so they need at least two features");
        }
        this.training = training;
        this.learners = learners;
        this.weights = Rows.centred(training.someRows());
        Rows.normalize(weights);
        this.inhibition = Block.zeros(training.components, training.components);
        this.together = Block.zeros(training.components, training.components);
        this.meanLength = Arrays.stream(training.arithmetic.squaredNorms(training.rows))
                .map(Math::sqrt)
                .average()
                .orElseThrow();
    }

    /** Makes all passes. */
    public LateralCoder learn() {
        Arithmetic arithmetic = training.arithmetic;
        training.inBatches(BATCH, batch -> {
            Block responses =
                    LateralCoder.settle(arithmetic.product(batch, weights.transposed()), inhibition, arithmetic);
            arithmetic.addProduct(learningShares(responses).transposed(), Rows.centred(batch), weights);
            Rows.normalize(weights);
            learnInhibition(arithmetic.product(responses.transposed(), responses));
            return (double) Arrays.stream(responses.values())
                            .filter(response -> response > 0)
                            .count()
                    / responses.columns();
        });
        return new LateralCoder(Matrix.wrap(weights), Matrix.wrap(inhibition));
    }

    /** Each row's step is shared among the detectors by how far they are above the bar. */
    private Block learningShares(Block responses) {
        Block shares = responses.copy();
        for (int row = 0; row < shares.rows(); row++) {
            double bar = learners == Hebbian.Learners.STRONGEST
                    ? NEAR_STRONGEST * Rows.largest(shares, row)
                    : sum(shares, row) / shares.columns();
            for (int unit = 0; unit < shares.columns(); unit++) {
                shares.set(row, unit, Math.max(0, shares.get(row, unit) - bar));
            }
            Rows.divide(shares, row, sum(shares, row) * meanLength / RATE);
        }
        return shares;
    }

    private void learnInhibition(Block products) {
        double[] sums = together.values();
        Arrays.setAll(sums, i -> sums[i] + FORGETTING * (products.values()[i] - sums[i]));
        double[] roots = IntStream.range(0, together.rows())
                .mapToDouble(unit -> Math.sqrt(together.get(unit, unit)))
                .toArray();
        for (int j = 0; j < roots.length; j++) {
            for (int k = 0; k < roots.length; k++) {
                double bound = roots[j] * roots[k];
                inhibition.set(
                        j,
                        k,
                        j == k || bound < Double.MIN_NORMAL ? 0 : STRONGEST_INHIBITION * together.get(j, k) / bound);
            }
        }
    }

    private static double sum(Block rows, int row) {
        return Arithmetic.scalar().sum(rows.values(), rows.start(row), rows.columns());
    }
}
