package dev.ansatz.competition.internal;

import dev.ansatz.competition.Hebbian;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import java.util.function.UnaryOperator;

/**
 * Computes the codes of {@link Hebbian}, by recurrent lateral inhibition.
 *
 * @param weights W, whose rows have the length 1
 * @param inhibition C, which is symmetric and has a zero diagonal
 */
public record HebbianEncoder(Matrix weights, Matrix inhibition) implements Encoder {
    static final String TYPE = "hebbian";

    private static final int SWEEPS = 10;

    /** Returns the same detectors without inhibition. */
    public HebbianEncoder withoutCompetition() {
        return new HebbianEncoder(weights, Matrix.of(weights.rows(), weights.rows(), (j, k) -> 0));
    }

    @Override
    public UnaryOperator<Block> encoding(Arithmetic arithmetic) {
        Factor forward = arithmetic.factor(weights.view().transposed());
        return inputs -> settle(forward.product(inputs, weights.rows()), inhibition.view(), arithmetic);
    }

    @Override
    public Fields write() {
        return Fields.empty().with("type", TYPE).with("weights", weights).with("inhibition", inhibition);
    }

    /**
     * Returns the steady-state responses, by Gauss-Seidel sweeps: updating all units at once would oscillate. The net
     * inputs are overwritten.
     */
    static Block settle(Block netInputs, Block inhibition, Arithmetic arithmetic) {
        Block responses = Block.zeros(netInputs.rows(), netInputs.columns());
        for (int row = 0; row < responses.rows(); row++) {
            for (int update = 0; update < SWEEPS * responses.columns(); update++) {
                int unit = update % responses.columns();
                double response = Math.max(0, netInputs.get(row, unit));
                double change = response - responses.get(row, unit);
                if (change != 0) {
                    responses.set(row, unit, response);
                    netInputs.addToRow(row, -change, inhibition, unit, arithmetic);
                }
            }
        }
        return responses;
    }
}
