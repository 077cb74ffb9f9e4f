package dev.ansatz.competition.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.function.UnaryOperator;

/** Turns scaled inputs into codes, each row by itself. Implementations are immutable. */
public interface Encoder {
    /** Returns a row of weights for each detector. */
    Matrix weights();

    /** Returns the function that encodes a block of rows. Threads may share it. */
    UnaryOperator<Block> encoding(Arithmetic arithmetic);

    /** Returns the fields of a model file, among them its {@code type}. */
    Fields write();

    /** Returns a row for each detector: the input pattern that it represents. */
    default Matrix patterns() {
        return weights();
    }
}
