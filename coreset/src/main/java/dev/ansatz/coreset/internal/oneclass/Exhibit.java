package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.internal.Seeds;
import dev.ansatz.core.internal.Statistics;
import dev.ansatz.core.linalg.Matrix;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What {@code show} needs beyond the model. No prediction depends on it.
 *
 * @param axes the one or two features that the picture shows, those with knowledge first
 * @param points some training rows, with these features only
 * @param anchor where the picture holds the other features: at their medians
 * @param thresholds for each of {@link #SHARES}, the threshold that flags that share of the training rows
 * @param rowNames what the rows among the terms are called
 * @param plain the boundary without the knowledge, if there were knots
 */
record Exhibit(
        int[] axes,
        Matrix points,
        double[] anchor,
        double[] thresholds,
        List<String> rowNames,
        Optional<Boundary> plain) {
    static final List<Double> SHARES = List.of(0.0, 0.001, 0.01, 0.02, 0.05, 0.1);
    private static final int MOST_POINTS = 500;

    static Exhibit of(
            Matrix rows,
            IntStream withKnowledge,
            double[] thresholds,
            List<String> rowNames,
            Optional<Boundary> plain) {
        Matrix sample = rows.selectRows(Seeds.sample(rows.rows(), MOST_POINTS, Seeds.stream(0, 0)));
        IntStream varying = IntStream.range(0, rows.columns())
                .filter(j -> Arrays.stream(sample.column(j)).distinct().count() > 2);
        int[] axes = IntStream.concat(IntStream.concat(withKnowledge, varying), IntStream.range(0, rows.columns()))
                .distinct()
                .limit(2)
                .toArray();
        double[] anchor = IntStream.range(0, rows.columns())
                .mapToDouble(j -> Statistics.ranked(sample.column(j), sample.rows() / 2))
                .toArray();

        return new Exhibit(
                axes,
                sample.select(IntStream.range(0, sample.rows()).toArray(), axes),
                anchor,
                thresholds,
                rowNames,
                plain);
    }
}
