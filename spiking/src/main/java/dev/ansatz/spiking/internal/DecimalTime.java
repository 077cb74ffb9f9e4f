package dev.ansatz.spiking.internal;

/** Adds and compares times so that decimals stay exact: 0.1 + 0.2 is 0.3. */
public final class DecimalTime {
    /** Times that differ by less than this share of their size are one instant. It is some 30 rounding errors. */
    private static final double RESOLUTION = 0x1p-48;

    private DecimalTime() {}

    /** Returns the sum, which is exact for decimals of up to nine places; six from 100 s on, and three from 28 h on. */
    public static double plus(double time, double span) {
        double sum = time + span;
        double scale = sum < 1e5 ? 1e9 : sum < 1e8 ? 1e6 : 1e3;
        double decimal = Math.rint(sum * scale) / scale;
        return Math.abs(decimal - sum) <= 2 * Math.ulp(sum) ? decimal : sum;
    }

    /**
     * Returns the latest time that counts as simultaneous with this one, so that spikes over paths of equal delay meet.
     */
    static double endOfInstant(double time) {
        return time + RESOLUTION * time;
    }
}
