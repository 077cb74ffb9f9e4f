package dev.ansatz.hmm;

import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import java.util.List;
import java.util.Map;

/** Small models for the tests. */
final class SmallModels {
    static final Matrix STICKY =
            Matrix.of(new double[] {0.9, 0.07, 0.03}, new double[] {0.05, 0.85, 0.1}, new double[] {0.1, 0.1, 0.8});
    static final double[] START = {0.5, 0.3, 0.2};

    private SmallModels() {}

    static Hmm with(Emissions emissions) {
        return Hmm.of(START, STICKY, emissions);
    }

    static Matrix rows(int columns, double... values) {
        return Matrix.of(values.length / columns, columns, (i, j) -> values[i * columns + j]);
    }

    static Hmm reference(Fields file) {
        Emissions emissions = file.has("emission")
                ? CategoricalEmissions.of(file.matrix("emission"))
                : GaussianEmissions.diagonal(rows(1, file.numbers("mean")), rows(1, file.numbers("variance")));
        return Hmm.of(file.numbers("start"), file.matrix("transition"), emissions);
    }

    static Sequences sequences(Fields file) {
        return Sequences.ofValues(((List<?>) file.entries().get("sequences"))
                .stream()
                        .map(values -> Fields.of(Map.of("values", values)).numbers("values"))
                        .toArray(double[][]::new));
    }
}
