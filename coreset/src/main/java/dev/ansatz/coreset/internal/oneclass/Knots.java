package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.internal.Seeds;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.numeric.Matrices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Turns knowledge into the points at which a slope is demanded. */
final class Knots {
    private static final int MOST_STARTS = 200;
    private static final int MOST_STEPS = 200;

    private Knots() {}

    /** Returns the stated knots, and for each trend a walk in steps of σ/2 from some rows to the limit. */
    static List<Term> of(Knowledge knowledge, UnlabeledData data, double sigma, SplittableRandom random) {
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
            knots.addAll(walks(trend, data, sigma / 2, random));
        }
        return knots;
    }

    private static List<Term> walks(Knowledge.Trend trend, UnlabeledData data, double step, SplittableRandom random) {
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
        for (int index : Seeds.sample(shortOfLimit.length, MOST_STARTS, random)) {
            int row = shortOfLimit[index];
            double steps = Math.ceil(stepsToLimit.applyAsDouble(row));
            if (steps > MOST_STEPS) {
                throw new DataException("the limit " + Words.number(trend.limit()) + " of "
                        + Words.quote(trend.feature()) + " is more than " + MOST_STEPS / 2
                        + " kernel widths from a training row; give a nearer limit or a larger --sigma");
            }
            for (int taken = 0; taken <= steps; taken++) {
                double[] point = data.features().row(row);
                point[feature] += trend.sign() * taken * step;
                knots.add(Term.ofKnot(point, feature, trend.sign()));
            }
        }
        return knots;
    }
}
