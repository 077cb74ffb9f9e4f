package dev.ansatz.hmm.internal.kinetics;

import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Finds features that are angles, such as dihedrals. To a Gaussian, a state that lies across the cut is two. */
final class WrappedAngles {
    /** The share of the circle by which the extremes may miss its ends, and a jump may miss all of it. */
    private static final double NEAR = 0.02;

    private WrappedAngles() {}

    /** Returns a notice that names the features that fill a circle and jump from one end to the other. */
    static Optional<String> notice(Sequences data) {
        List<String> names = IntStream.range(0, data.get(0).columns())
                .filter(feature -> wraps(data, feature))
                .mapToObj(data.featureNames()::get)
                .toList();
        return Optional.of(names)
                .filter(found -> !found.isEmpty())
                .map(found -> "the values of " + Messages.list(found) + " seem to be angles that wrap around, which"
                        + " splits a state at the cut; give the sine and cosine of each instead");
    }

    private static boolean wraps(Sequences data, int feature) {
        DoubleSummaryStatistics values = new DoubleSummaryStatistics();
        double longestJump = 0;
        for (int s = 0; s < data.size(); s++) {
            Matrix frames = data.get(s);
            double last = Double.NaN;
            for (int row = 0; row < frames.rows(); row++) {
                double value = frames.get(row, feature);
                if (!Double.isNaN(value)) {
                    values.accept(value);
                    longestJump = Double.isNaN(last) ? longestJump : Math.max(longestJump, Math.abs(value - last));
                    last = value;
                }
            }
        }
        double jump = longestJump;
        double low = values.getMin();
        return DoubleStream.of(2 * Math.PI, 360)
                .anyMatch(circle -> jump > (1 - NEAR) * circle
                        && Math.abs(values.getMax() - low - circle) < NEAR * circle
                        && Math.min(Math.abs(low), Math.abs(low + circle / 2)) < NEAR * circle);
    }
}
