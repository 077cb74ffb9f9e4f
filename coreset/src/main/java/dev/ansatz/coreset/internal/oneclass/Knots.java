package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.internal.Seeds;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.numeric.Matrices;
import dev.ansatz.core.linalg.Matrix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Turns knowledge into the points at which a slope is demanded. */
final class Knots {
    private static final int MOST_STARTS = 200;
    private static final int MOST_STEPS = 200;
    private static final int CELLS_IN_A_STEP = 3;

    private Knots() {}

    /**
     * Returns the stated knots, and for each trend a walk in steps of σ/2 to the limit, from random rows and from the
     * outer ones.
     */
    static List<Term> of(
            Knowledge knowledge, UnlabeledData data, int[] outerRows, double sigma, SplittableRandom random) {
        FeatureSpace space = data.space();
        List<Term> knots = new ArrayList<>();
        for (Knowledge.Knots stated : knowledge.knots()) {
            Matrices.requireUsable(stated.points(), space.names());
            for (double[] point : stated.points().toArray()) {
                Arrays.setAll(point, j -> space.fromOriginal(j, point[j]));
                knots.add(Term.ofKnot(point, Knowledge.indexOf(stated.feature(), space), stated.sign()));
            }
        }
        for (Knowledge.Trend trend : knowledge.trends()) {
            knots.addAll(walks(trend, data, outerRows, sigma / 2, random));
        }
        return knots;
    }

    private static List<Term> walks(
            Knowledge.Trend trend, UnlabeledData data, int[] outerRows, double step, SplittableRandom random) {
        int feature = Knowledge.indexOf(trend.feature(), data.space());
        double limit = data.space().fromOriginal(feature, trend.limit());
        IntToDoubleFunction stepsToLimit =
                row -> trend.sign() * (limit - data.features().get(row, feature)) / step;
        int[] shortOfLimit = IntStream.range(0, data.size())
                .filter(row -> stepsToLimit.applyAsDouble(row) > 0)
                .toArray();
        if (shortOfLimit.length == 0) {
            throw new DataException(Words.quote(trend.feature()) + " is said to " + (trend.sign() > 0 ? "rise" : "fall")
                    + " as far as " + Words.number(trend.limit())
                    + ", but every training row is there already; give the limit in the file's units, beyond the rows");
        }
        List<Term> knots = new ArrayList<>();
        Set<Matrix> takenCells = new HashSet<>();
        IntStream randomRows = Arrays.stream(Seeds.sample(shortOfLimit.length, MOST_STARTS, random))
                .map(index -> shortOfLimit[index]);
        for (int row : IntStream.concat(
                        Arrays.stream(outerRows)
                                .filter(row -> stepsToLimit.applyAsDouble(row) > 0)
                                .limit(MOST_STARTS),
                        randomRows)
                .toArray()) {
            double steps = Math.ceil(stepsToLimit.applyAsDouble(row));
            if (steps > MOST_STEPS) {
                throw new DataException("the limit " + Words.number(trend.limit()) + " of "
                        + Words.quote(trend.feature()) + " is more than " + MOST_STEPS / 2
                        + " kernel widths from a training row; give a nearer limit or a larger --sigma");
            }
            for (int taken = 0; taken <= steps; taken++) {
                double[] point = data.features().row(row);
                point[feature] += trend.sign() * taken * step;
                // With few features the walks all but coincide, and knots that near make the solver crawl.
                if (takenCells.add(
                        Matrix.of(1, point.length, (only, j) -> Math.floor(CELLS_IN_A_STEP * point[j] / step)))) {
                    knots.add(Term.ofKnot(point, feature, trend.sign()));
                }
            }
        }
        return knots;
    }
}
