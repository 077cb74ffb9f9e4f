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
 * The rules of {@link Pcbc}.
 *
 * @param weights W, whose rows sum to about 1
 */
public record DivisiveCoder(Matrix weights) implements Coder {
    static final String TYPE = "pcbc";

    private static final int ITERATIONS = 20;
    private static final double EPSILON_1 = 1e-5;
    private static final double EPSILON_2 = 1e-3;
    private static final double RATE = 0.005;
    private static final int BATCH = 50;

    /** It keeps subnormal numbers, which are slow, out of the products. */
    private static final double SMALLEST_WEIGHT = 1e-9;

    /** The codes y of some rows, and the ratios e of the inputs to what the codes before those predicted. */
    private record Response(Block codes, Block ratios) {}

    /** Wᵀ, and V: W with each row divided by its largest entry. */
    private record Wiring(Factor forward, Factor feedback, int units) {
        static Wiring of(Block weights, Arithmetic arithmetic) {
            Block peaked = weights.copy();
            IntStream.range(0, peaked.rows()).forEach(unit -> Rows.divide(peaked, unit, Rows.largest(peaked, unit)));
            return new Wiring(arithmetic.factor(weights.transposed()), arithmetic.factor(peaked), weights.rows());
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

    /** Learns the weights. The objective is the mean squared error of the predicted inputs. */
    public static DivisiveCoder learn(Training training) {
        Arithmetic arithmetic = training.arithmetic;
        Block weights = training.noisyRows();
        for (int unit = 0; unit < weights.rows(); unit++) {
            Rows.divide(weights, unit, arithmetic.sum(weights.values(), weights.start(unit), weights.columns()));
        }
        training.inBatches(BATCH, batch -> {
            Wiring wiring = Wiring.of(weights, arithmetic);
            Response response = wiring.respond(batch);
            double[] ratios = response.ratios().values();
            Arrays.setAll(ratios, i -> ratios[i] - 1);
            double[] changes = arithmetic
                    .product(response.codes().transposed(), response.ratios())
                    .values();
            for (int i = 0; i < changes.length; i++) {
                double factor = Math.max(0.5, Math.min(2, 1 + RATE * changes[i]));
                weights.values()[i] = Math.max(SMALLEST_WEIGHT, factor * weights.values()[i]);
            }
            double[] predicted =
                    wiring.feedback().product(response.codes(), batch.columns()).values();
            return arithmetic.squaredDistance(predicted, 0, batch.values(), 0, predicted.length);
        });
        return new DivisiveCoder(Matrix.wrap(weights));
    }

    @Override
    public UnaryOperator<Block> coding(Arithmetic arithmetic) {
        Wiring wiring = Wiring.of(weights.view(), arithmetic);
        return inputs -> wiring.respond(inputs).codes();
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
