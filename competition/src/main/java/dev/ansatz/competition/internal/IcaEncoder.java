package dev.ansatz.competition.internal;

import dev.ansatz.competition.FastIca;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.function.UnaryOperator;

/**
 * Computes the codes of {@link FastIca}: weights · (x − mean).
 *
 * @param weights the unmixing matrix
 * @param mean the mean training input
 * @param patterns the mixing matrix, with a row for each source
 */
public record IcaEncoder(Matrix weights, double[] mean, Matrix patterns) implements Encoder {
    static final String TYPE = "fastica";

    @Override
    public UnaryOperator<Block> encoding(Arithmetic arithmetic) {
        Factor forward = arithmetic.factor(weights.view().transposed());
        return inputs -> forward.product(Matrices.centred(inputs, mean, 1), weights.rows());
    }

    @Override
    public Fields write() {
        return Fields.empty()
                .with("type", TYPE)
                .with("mean", mean)
                .with("weights", weights)
                .with("patterns", patterns);
    }
}
