package dev.ansatz.core.toolkit.math;

import java.util.Comparator;
import java.util.PriorityQueue;

/** Selects the lowest few of many values. */
public final class Extremes {
    private Extremes() {}

    /**
     * Returns the indices of at most {@code count} values below the bound: the lowest first, and of equals the first.
     */
    public static int[] lowest(double[] values, double bound, int count) {
        return lowest(values, 0, values.length, bound, count);
    }

    /** Like {@link #lowest(double[], double, int)}, for a slice of the values. The indices count from its start. */
    public static int[] lowest(double[] values, int from, int length, double bound, int count) {
        Comparator<Integer> rising =
                Comparator.<Integer>comparingDouble(i -> values[from + i]).thenComparingInt(i -> i);
        PriorityQueue<Integer> kept = new PriorityQueue<>(rising.reversed());
        double bar = bound;
        for (int i = 0; i < length && count > 0; i++) {
            if (values[from + i] < bar) {
                kept.add(i);
                if (kept.size() > count) {
                    kept.remove();
                    bar = values[from + kept.element()];
                }
            }
        }
        return kept.stream().sorted(rising).mapToInt(i -> i).toArray();
    }
}
