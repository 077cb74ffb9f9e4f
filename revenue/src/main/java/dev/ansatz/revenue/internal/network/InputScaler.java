package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Matrices;

/** Centres rows as the training rows were centred, and scales them to a mean variance of 1. */
public record InputScaler(Frame frame) {
    public Matrix apply(Matrix rows) {
        return Matrix.wrap(Matrices.centred(rows.view(), frame.origin(), frame.unit() / Math.sqrt(rows.columns())));
    }

    Matrix undo(Block scaled) {
        return new Frame(frame.origin(), frame.unit() / Math.sqrt(scaled.columns())).leave(scaled);
    }

    Fields write() {
        return Fields.empty().with("mean", frame.origin()).with("spread", frame.unit());
    }

    static InputScaler read(Fields fields, int features) {
        return new InputScaler(
                new Frame(fields.numbers("mean", features), Require.positive("'spread'", fields.number("spread"))));
    }
}
