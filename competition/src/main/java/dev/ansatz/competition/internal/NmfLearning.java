package dev.ansatz.competition.internal;

import dev.ansatz.competition.SparseNmf;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.util.Arrays;

/**
 * Learns the weights of {@link SparseNmf}, by alternating steps on the codes H and the weights W. The reported
 * objective is the mean squared error in the inputs X.
 */
public final class NmfLearning {
    private static final int DEFAULT_PASSES = 30;
    private static final int CODE_STEPS = 4;
    private static final int WEIGHT_STEPS = 5;
    private static final double TINY = 1e-9;

    private final DetectorTraining training;
    private final double sparseness;
    private final Block weights;
    private final Block codes;

    /** The sufficient statistics for the update of the weights: HᵀX, HᵀH and the squared error. */
    private record Sums(Block withInputs, Block withCodes, double error) {}

    /** Initialises each detector near a training row. */
    public NmfLearning(DetectorTraining training, double sparseness) {
        this.training = training;
        this.sparseness = sparseness;
        this.weights = training.noisyRows();
        RowScaling.normalize(weights);
        this.codes = Block.zeros(training.rows.rows(), training.components);
    }

    /** Runs all passes, and returns the encoder. */
    public NmfEncoder learn() {
        int rounds = training.trainer.maxIterations().orElse(DEFAULT_PASSES);
        for (int round = 0; round < rounds; round++) {
            training.run.report("learning", round, rounds);
            Sums sums = improveCodes(round == 0);
            training.record(sums.error() / codes.rows());
            improveWeights(sums);
        }
        return NmfEncoder.of(weights, sparseness, training.arithmetic);
    }

    private Sums improveCodes(boolean initialise) {
        Arithmetic arithmetic = training.arithmetic;
        NmfEncoder.Descent descent =
                NmfEncoder.of(weights, sparseness, arithmetic).descent(arithmetic);
        int units = weights.rows();
        // Each partition pays for whole matrices of sums, so it should have some hundred rows.
        double[] all = Partitions.local(Span.split(codes.rows(), 4000), training.run)
                .sum(span -> {
                    Sums sums = views(new double[units * (weights.columns() + units) + 1]);
                    double[] flat = sums.withInputs().values();
                    for (int first = span.first(); first < span.end(); first += DetectorModel.BLOCK_ROWS) {
                        int count = Math.min(DetectorModel.BLOCK_ROWS, span.end() - first);
                        Block inputs = training.rows.rowsFrom(first, count).copy();
                        Block better = descent.improve(
                                initialise
                                        ? descent.start(inputs)
                                        : codes.rowsFrom(first, count).copy(),
                                inputs,
                                CODE_STEPS);
                        better.copyTo(codes.rowsFrom(first, count));
                        Block filled = descent.filled(inputs, better);
                        arithmetic.addProduct(better.transposed(), filled, sums.withInputs());
                        arithmetic.addProduct(better.transposed(), better, sums.withCodes());
                        flat[flat.length - 1] += arithmetic.squaredDistance(
                                filled.values(), 0, descent.predicted(better).values(), 0, filled.values().length);
                    }
                    return flat;
                });
        return views(all);
    }

    private Sums views(double[] flat) {
        int units = weights.rows();
        return new Sums(
                Block.of(flat, 0, units, weights.columns()),
                Block.of(flat, units * weights.columns(), units, units),
                flat[flat.length - 1]);
    }

    /** Applies the multiplicative update W ← W · HᵀX / HᵀH W, normalises W's rows, and rescales the codes. */
    private void improveWeights(Sums sums) {
        double[] values = weights.values();
        double[] numerators = sums.withInputs().values();
        for (int step = 0; step < WEIGHT_STEPS; step++) {
            double[] denominators =
                    training.arithmetic.product(sums.withCodes(), weights).values();
            Arrays.setAll(values, i -> Math.max(TINY, values[i] * numerators[i] / (denominators[i] + TINY)));
        }
        double[] lengths = RowScaling.normalize(weights);
        Arrays.setAll(codes.values(), i -> codes.values()[i] * lengths[i % lengths.length]);
    }
}
