package dev.ansatz.competition.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.function.UnaryOperator;

/** Turns scaled inputs into codes, each row by itself. It is immutable. */
public interface Coder {
    /** Returns a row of weights for each detector. */
    Matrix weights();

    /** Returns the work on blocks of rows, prepared once. Threads may share it. */
    UnaryOperator<Block> coding(Arithmetic arithmetic);

    /** Returns the fields of a model file, among them its {@code type}. */
    Fields write();

    /** Returns what each detector stands for. */
    default Matrix patterns() {
        return weights();
    }
}
