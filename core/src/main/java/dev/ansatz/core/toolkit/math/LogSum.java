package dev.ansatz.core.toolkit.math;

/** Log-sum-exp: adds numbers that are given by their logarithms. */
public final class LogSum {
    private LogSum() {}

    /** Returns ln(e^a + e^b). */
    public static double of(double a, double b) {
        double larger = Math.max(a, b);
        return larger == Double.NEGATIVE_INFINITY ? larger : larger + Math.log(1 + Math.exp(-Math.abs(a - b)));
    }

    /** Returns ln Σ e^v over a slice of values. */
    public static double of(double[] values, int from, int length) {
        double largest = largest(values, from, length);
        double sum = 0;
        for (int i = from; i < from + length; i++) {
            sum += Math.exp(values[i] - largest);
        }
        return largest == Double.NEGATIVE_INFINITY ? largest : largest + Math.log(sum);
    }

    /** Returns the largest of a slice of values. */
    public static double largest(double[] values, int from, int length) {
        double largest = Double.NEGATIVE_INFINITY;
        for (int i = from; i < from + length; i++) {
            largest = values[i] > largest ? values[i] : largest;
        }
        return largest;
    }
}
