package dev.ansatz.revenue.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.ranking.NaturalRanking;

/** Orders and selections of one value for each user. */
public final class Ranking {
    private Ranking() {}

    /** Returns the indices from the largest value down; of equals, the first comes first. */
    public static int[] falling(double[] values) {
        return IntStream.range(0, values.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -values[i]))
                .mapToInt(i -> i)
                .toArray();
    }

    /** Returns the values at these indices. */
    public static double[] pick(double[] values, int[] indices) {
        return Arrays.stream(indices).mapToDouble(i -> values[i]).toArray();
    }

    /** Writes values to these indices. */
    public static void scatter(double[] values, int[] indices, double[] target) {
        for (int i = 0; i < indices.length; i++) {
            target[indices[i]] = values[i];
        }
    }

    /** Returns the sum of the values. */
    public static double sum(double[] values) {
        return Arrays.stream(values).sum();
    }

    /** Returns the mean of the squared differences. */
    public static double meanSquaredError(double[] predicted, double[] truth) {
        return Arithmetic.scalar().squaredDistance(predicted, 0, truth, 0, truth.length) / truth.length;
    }

    /**
     * Returns the Gini coefficient of the truth in the predicted order, over that in its own. Ties share their ranks.
     */
    public static double gini(double[] predicted, double[] truth) {
        double perfect = rankCovariance(truth, truth);
        return perfect > 0 ? rankCovariance(predicted, truth) / perfect : 0;
    }

    /** Returns the share of the truth among the top 0, 1, ..., 100 % by a score. */
    public static double[] lift(double[] scores, double[] truth) {
        double[] running = pick(truth, falling(scores));

        for (int i = 1; i < running.length; i++) {
            running[i] += running[i - 1];
        }
        double total = Math.max(running[running.length - 1], Double.MIN_NORMAL);
        return IntStream.rangeClosed(0, 100)
                .map(percent -> (int) ((long) running.length * percent / 100))
                .mapToDouble(count -> count == 0 ? 0 : running[count - 1] / total)
                .toArray();
    }

    private static double rankCovariance(double[] order, double[] values) {
        double[] ranks = new NaturalRanking().rank(order);
        return IntStream.range(0, ranks.length)
                .mapToDouble(i -> (ranks[i] - (ranks.length + 1) / 2.0) * values[i])
                .sum();
    }
}
