package dev.ansatz.transfer.internal;

import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.transfer.Clouds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Anchor points: target rows with the points that they should be mapped near, which are a known partner or the source
 * mean of their class.
 *
 * @param rows the scores of those target rows
 * @param goals their points
 */
record Anchors(Matrix rows, Matrix goals) {
    /** The weight of the anchors, relative to that of the clouds. */
    static final double WEIGHT = 0.2;

    static Anchors of(Clouds clouds, Matrix source, Matrix scores) {
        List<Integer> rows = new ArrayList<>();
        List<double[]> goals = new ArrayList<>();
        for (Clouds.Pair pair : clouds.pairs()) {
            rows.add(pair.target());
            goals.add(source.row(pair.source()));
        }
        if (clouds.targetLabels().stream().anyMatch(label -> !label.isEmpty())) {
            LabeledData classes = LabeledData.of(source, clouds.sourceLabels());
            List<double[]> means = classes.rowsByClass().stream()
                    .map(members -> Matrices.meanRow(source.selectRows(members).view()))
                    .toList();
            int[] classOf = ClassOrder.indices(clouds.targetLabels(), classes.classes());
            IntStream.range(0, classOf.length).filter(row -> classOf[row] >= 0).forEach(row -> {
                rows.add(row);
                goals.add(means.get(classOf[row]));
            });
        }
        return new Anchors(
                scores.selectRows(rows.stream().mapToInt(row -> row).toArray()),
                Matrix.of(rows.size(), source.columns(), (i, j) -> goals.get(i)[j]));
    }

    boolean isEmpty() {
        return rows.rows() == 0;
    }

    /** Returns the mean outer product of an anchor's scores and its goal; zeros without anchors. */
    Matrix crossCovariance() {
        return Algebra.scaleColumns(rows.transposed().times(goals), j -> 1.0 / Math.max(1, rows.rows()));
    }

    /** Returns the mean squared distance to the goals under a map; 0 without anchors. */
    double error(Matrix map) {
        return isEmpty()
                ? 0
                : Arrays.stream(Algebra.meanSquares(Algebra.plus(rows.times(map), -1, goals)))
                        .sum();
    }
}
