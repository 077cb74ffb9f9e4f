package dev.ansatz.reservoir.internal;

import java.math.BigInteger;

/** Generates the deterministic signs of a reservoir's weights: +1 for each decimal of π from 5 up, and otherwise −1. */
final class PiSigns {
    private static final int SPARE_DIGITS = 12;

    private PiSigns() {}

    /** Returns the signs of the first decimals, which come from Machin's formula π = 16 atan(1/5) − 4 atan(1/239). */
    static int[] first(int count) {
        BigInteger one = BigInteger.TEN.pow(count + SPARE_DIGITS);
        String digits = arctangent(5, one)
                .shiftLeft(4)
                .subtract(arctangent(239, one).shiftLeft(2))
                .toString();
        return digits.chars()
                .skip(1)
                .limit(count)
                .map(digit -> digit >= '5' ? 1 : -1)
                .toArray();
    }

    private static BigInteger arctangent(long inverse, BigInteger one) {
        BigInteger sum = BigInteger.ZERO;
        BigInteger power = one.divide(BigInteger.valueOf(inverse));
        for (long order = 1; power.signum() != 0; order += 2) {
            sum = sum.add(power.divide(BigInteger.valueOf(order)));
            power = power.divide(BigInteger.valueOf(-inverse * inverse));
        }
        return sum;
    }
}
