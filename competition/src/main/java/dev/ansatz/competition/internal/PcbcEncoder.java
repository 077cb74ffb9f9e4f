package dev.ansatz.competition.internal;

import dev.ansatz.competition.Pcbc;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Computes the codes of {@link Pcbc}, by divisive input modulation.
 *
 * @param weights W, whose rows sum to about 1
 */
public record PcbcEncoder(Matrix weights) implements Encoder {
    static final String TYPE = "pcbc";

    private static final int ITERATIONS = 20;
    private static final double EPSILON_1 = 1e-5;
    private static final double EPSILON_2 = 1e-3;

    /** The codes y of some rows, and the ratios e of the inputs to their last reconstruction. */
    record Response(Block codes, Block ratios) {}

    /** The feedforward weights Wᵀ and feedback weights V (W's rows scaled to peak at 1), packed for products. */
    record PackedWeights(Factor forward, Factor feedback, int units) {
        static PackedWeights of(Block weights, Arithmetic arithmetic) {
            Block peaked = weights.copy();
            IntStream.range(0, peaked.rows())
                    .forEach(unit -> RowScaling.divide(peaked, unit, RowScaling.largest(peaked, unit)));
            return new PackedWeights(
                    arithmetic.factor(weights.transposed()), arithmetic.factor(peaked), weights.rows());
        }

        Response respond(Block inputs) {
            Block codes = Block.zeros(inputs.rows(), units);
            Block drives = Block.zeros(inputs.rows(), units);
            Block ratios = Block.zeros(inputs.rows(), inputs.columns());
            for (int iteration = 0; iteration < ITERATIONS; iteration++) {
                Arrays.fill(ratios.values(), EPSILON_2);
                if (iteration > 0) {
                    feedback.addProduct(codes, ratios);
                }
                divideInto(inputs.values(), ratios.values());
                drives.clear();
                forward.addProduct(ratios, drives);
                modulate(codes.values(), drives.values());
            }
            return new Response(codes, ratios);
        }
    }

    @Override
    public UnaryOperator<Block> encoding(Arithmetic arithmetic) {
        PackedWeights packed = PackedWeights.of(weights.view(), arithmetic);
        return inputs -> packed.respond(inputs).codes();
    }

    @Override
    public Fields write() {
        return Fields.empty().with("type", TYPE).with("weights", weights);
    }

    private static void divideInto(double[] inputs, double[] predictions) {
        for (int i = 0; i < predictions.length; i++) {
            predictions[i] = inputs[i] / predictions[i];
        }
    }

    private static void modulate(double[] codes, double[] drives) {
        for (int i = 0; i < codes.length; i++) {
            codes[i] = (EPSILON_1 + codes[i]) * drives[i];
        }
    }
}
