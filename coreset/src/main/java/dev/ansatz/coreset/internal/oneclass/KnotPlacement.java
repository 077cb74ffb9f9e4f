package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Places the knots: the points at which prior knowledge constrains the slope of the normality. */
final class KnotPlacement {
    private static final int MOST_STARTS = 200;
    private static final int MOST_STEPS = 200;
    private static final int CELLS_IN_A_STEP = 3;

    private KnotPlacement() {}

    /**
     * Returns the stated knots, and for each trend a line of knots σ/2 apart to the limit, from the support vectors and
     * from random rows.
     */
    static List<KernelTerm> of(
            Knowledge knowledge,
            Matrix rows,
            FeatureSpace space,
            List<double[]> supportVectors,
            double sigma,
            SplittableRandom random) {
        List<KernelTerm> knots = new ArrayList<>();
        for (Knowledge.Knots stated : knowledge.knots()) {
            Matrices.requireUsable(stated.points(), space.names());
            for (double[] point : stated.points().toArray()) {
                Arrays.setAll(point, j -> space.fromOriginal(j, point[j]));
                knots.add(KernelTerm.ofKnot(point, Knowledge.indexOf(stated.feature(), space), stated.sign()));
            }
        }
        for (Knowledge.Trend trend : knowledge.trends()) {
            knots.addAll(alongTrend(trend, rows, space, supportVectors, sigma / 2, random));
        }
        return knots;
    }

    private static List<KernelTerm> alongTrend(
            Knowledge.Trend trend,
            Matrix rows,
            FeatureSpace space,
            List<double[]> supportVectors,
            double step,
            SplittableRandom random) {
        Stretch stretch = Stretch.of(trend, space, rows);
        int feature = stretch.feature();
        DoubleUnaryOperator stepsToLimit = value -> stretch.distanceToLimit(value) / step;
        int[] shortOfLimit = IntStream.range(0, rows.rows())
                .filter(row -> stepsToLimit.applyAsDouble(rows.get(row, feature)) > 0)
                .toArray();
        List<KernelTerm> knots = new ArrayList<>();
        Set<Matrix> takenCells = new HashSet<>();
        Stream<double[]> outer = supportVectors.stream()
                .filter(row -> stepsToLimit.applyAsDouble(row[feature]) > 0)
                .limit(MOST_STARTS);
        Stream<double[]> randomRows = Arrays.stream(Seeds.sample(shortOfLimit.length, MOST_STARTS, random))
                .mapToObj(index -> rows.row(shortOfLimit[index]));
        for (double[] row : Stream.concat(outer, randomRows).toList()) {
            double steps = Math.ceil(stepsToLimit.applyAsDouble(row[feature]));
            if (steps > MOST_STEPS) {
                throw new DataException("the limit " + NumberText.shortest(trend.limit()) + " of "
                        + Messages.quote(trend.feature()) + " is more than " + MOST_STEPS / 2
                        + " kernel widths from a training row; give a nearer limit or a larger option `sigma`");
            }
            for (int taken = 0; taken <= steps; taken++) {
                double[] point = row.clone();
                point[feature] += trend.sign() * taken * step;
                // With few features the lines almost coincide, and such close knots slow the solver down.
                if (takenCells.add(
                        Matrix.of(1, point.length, (only, j) -> Math.floor(CELLS_IN_A_STEP * point[j] / step)))) {
                    knots.add(KernelTerm.ofKnot(point, feature, trend.sign()));
                }
            }
        }
        return knots;
    }
}
