package dev.ansatz.competition.internal;

import dev.ansatz.competition.Hebbian;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import java.util.function.UnaryOperator;

/**
 * The code of {@link Hebbian}.
 *
 * @param weights W, whose rows have the length 1
 * @param inhibition C, which is symmetric and has a zero diagonal
 */
public record LateralCoder(Matrix weights, Matrix inhibition) implements Coder {
    static final String TYPE = "hebbian";

    private static final int SWEEPS = 10;

    /** Returns the same detectors without inhibition. */
    public LateralCoder withoutCompetition() {
        return new LateralCoder(weights, Matrix.of(weights.rows(), weights.rows(), (j, k) -> 0));
    }

    @Override
    public UnaryOperator<Block> coding(Arithmetic arithmetic) {
        Factor forward = arithmetic.factor(weights.view().transposed());
        return inputs -> settle(forward.product(inputs, weights.rows()), inhibition.view(), arithmetic);
    }

    @Override
    public Fields write() {
        return Fields.empty().with("type", TYPE).with("weights", weights).with("inhibition", inhibition);
    }

    /**
     * The units answer one at a time, since all at once would oscillate. Each net input is kept up to date in place.
     */
    static Block settle(Block netInputs, Block inhibition, Arithmetic arithmetic) {
        Block responses = Block.zeros(netInputs.rows(), netInputs.columns());
        for (int row = 0; row < responses.rows(); row++) {
            for (int turn = 0; turn < SWEEPS * responses.columns(); turn++) {
                int unit = turn % responses.columns();
                double response = Math.max(0, netInputs.get(row, unit));
                double change = response - responses.get(row, unit);
                if (change != 0) {
                    responses.set(row, unit, response);
                    arithmetic.addScaled(
                            -change,
                            inhibition.values(),
                            inhibition.start(unit),
                            netInputs.values(),
                            netInputs.start(row),
                            inhibition.columns());
                }
            }
        }
        return responses;
    }
}
