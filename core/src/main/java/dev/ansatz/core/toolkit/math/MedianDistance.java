package dev.ansatz.core.toolkit.math;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import java.util.Arrays;
import java.util.SplittableRandom;

/** The median heuristic for the width of a Gaussian kernel. */
public final class MedianDistance {
    private static final int SAMPLE = 1000;

    private MedianDistance() {}

    /** Returns the median distance between different rows of a sample, or 1 if all are equal. */
    public static double of(Matrix rows, SplittableRandom random) {
        Matrix sample = rows.selectRows(Seeds.sample(rows.rows(), SAMPLE, random));
        Frame frame = Frame.of(sample);
        Block points = frame.enter(sample.view());
        Arithmetic arithmetic = Arithmetic.forJob(1.5 * points.rows() * points.rows() * points.columns());
        double[] squares = new double[points.rows() * (points.rows() - 1) / 2];
        int count = 0;
        for (int i = 0; i < points.rows(); i++) {
            for (int j = 0; j < i; j++) {
                squares[count] = points.squaredDistance(i, points, j, arithmetic);
                count += squares[count] > 0 ? 1 : 0;
            }
        }
        return count == 0 ? 1 : frame.unit() * Math.sqrt(Statistics.ranked(Arrays.copyOf(squares, count), count / 2));
    }
}
