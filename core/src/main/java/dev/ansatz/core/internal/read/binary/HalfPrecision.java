package dev.ansatz.core.internal.read.binary;

/** Decodes 16-bit floating-point numbers, for which Java 17 has no conversion. */
public final class HalfPrecision {
    private HalfPrecision() {}

    /** Returns the value of an IEEE 754 half-precision number: a sign, five bits of exponent, ten of fraction. */
    public static double toDouble(short bits) {
        int exponent = (bits >> 10) & 0x1f;
        int fraction = bits & 0x3ff;
        if (exponent == 0x1f && fraction != 0) {
            return Double.NaN;
        }
        double finite =
                exponent == 0 ? Math.scalb((double) fraction, -24) : Math.scalb(1024.0 + fraction, exponent - 25);
        return Math.copySign(exponent == 0x1f ? Double.POSITIVE_INFINITY : finite, bits);
    }
}
