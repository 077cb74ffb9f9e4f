package dev.ansatz.core.toolkit.math;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.apache.commons.math3.stat.descriptive.moment.StandardDeviation;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.apache.commons.math3.stat.ranking.NaNStrategy;
import org.apache.commons.math3.util.KthSelector;

/** Summaries of a few or many values. */
public final class Statistics {
    private Statistics() {}

    /** Returns the sample standard deviation, which needs two values. */
    public static OptionalDouble standardDeviation(double[] values) {
        return values.length < 2 ? OptionalDouble.empty() : OptionalDouble.of(new StandardDeviation().evaluate(values));
    }

    /** Returns the value that would be at this index if the values were sorted. */
    public static double ranked(double[] values, int index) {
        return new KthSelector().select(values.clone(), null, index);
    }

    /** Returns the median of the values that are not NaN, or NaN if there are none. */
    public static double median(double[] values) {
        return new Median().withNaNStrategy(NaNStrategy.FIXED).evaluate(withoutNaN(values));
    }

    /** Returns the values that are not NaN. */
    public static double[] withoutNaN(double[] values) {
        double[] present = new double[values.length];
        int count = 0;
        for (double value : values) {
            present[count] = value;
            count += Double.isNaN(value) ? 0 : 1;
        }
        return Arrays.copyOf(present, count);
    }
}
