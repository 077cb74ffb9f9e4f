package dev.ansatz.revenue.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.ranking.NaturalRanking;

/** Measures how well predictions match the true spending. */
public final class RevenueMetrics {
    private RevenueMetrics() {}

    /** Returns the mean of the squared differences. */
    public static double meanSquaredError(double[] predicted, double[] truth) {
        return Arithmetic.scalar().squaredDistance(predicted, 0, truth, 0, truth.length) / truth.length;
    }

    /**
     * Returns the normalised Gini coefficient: that of the predicted ranking, over that of the true one. Ties share
     * their ranks.
     */
    public static double gini(double[] predicted, double[] truth) {
        double perfect = rankCovariance(truth, truth);
        return perfect > 0 ? rankCovariance(predicted, truth) / perfect : 0;
    }

    /** Returns the lift curve: the share of the true total among the top 0, 1, ..., 100 % by a score. */
    public static double[] lift(double[] scores, double[] truth) {
        double[] running = DoubleArrays.pick(truth, DoubleArrays.descendingOrder(scores));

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
