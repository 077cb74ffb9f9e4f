package dev.ansatz.core.internal.arithmetic;

import static dev.ansatz.core.internal.arithmetic.VectorArithmetic.LANES;
import static dev.ansatz.core.internal.arithmetic.VectorArithmetic.SPECIES;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;

/**
 * exp(x) = 2ⁿ·exp(r), with n the integer nearest x / ln 2 and a Taylor polynomial for |r| ≤ ½ ln 2. The API's own
 * {@code EXP} is slower, and gives other bits compiled than interpreted.
 */
final class VectorExp {
    private static final DoubleVector LOG2_E = constant(1.4426950408889634);
    // ln 2 in two parts. The first has trailing zeros, so that its product with n is exact.
    private static final DoubleVector MINUS_LN2_HIGH = constant(-6.93147180369123816490e-01);
    private static final DoubleVector MINUS_LN2_LOW = constant(-1.90821492927058770002e-10);
    // Adding this rounds to an integer and leaves n + 1022, the exponent field of 2ⁿ⁻¹, in the lowest bits.
    private static final DoubleVector ROUNDER = constant(0x1.8p52 + 1022);
    // At these ends the exponent field is all zeros or all ones, so the result is 0 or infinity by itself.
    private static final DoubleVector LOWEST = constant(-708.4);
    private static final DoubleVector HIGHEST = constant(710.5);
    private static final int EXPONENT_SHIFT = 52;

    // The terms of 2·exp(r), which go with 2ⁿ⁻¹: 2ⁿ itself would overflow before the result does.
    private static final DoubleVector T0 = term(0);
    private static final DoubleVector T1 = term(1);
    private static final DoubleVector T2 = term(2);
    private static final DoubleVector T3 = term(3);
    private static final DoubleVector T4 = term(4);
    private static final DoubleVector T5 = term(5);
    private static final DoubleVector T6 = term(6);
    private static final DoubleVector T7 = term(7);
    private static final DoubleVector T8 = term(8);
    private static final DoubleVector T9 = term(9);
    private static final DoubleVector T10 = term(10);
    private static final DoubleVector T11 = term(11);
    private static final DoubleVector T12 = term(12);

    private VectorExp() {}

    /** Replaces v by exp(factor·v) in a stretch of whole vectors. */
    static void apply(double factor, double[] values, int from, int to) {
        DoubleVector factors = constant(factor);
        for (int i = from; i < to; i += LANES) {
            DoubleVector x = DoubleVector.fromArray(SPECIES, values, i).mul(factors);
            x = x.blend(LOWEST, x.lt(LOWEST));
            x = x.blend(HIGHEST, HIGHEST.lt(x));

            DoubleVector rounded = x.fma(LOG2_E, ROUNDER);
            DoubleVector n = rounded.sub(ROUNDER);
            DoubleVector r = n.fma(MINUS_LN2_LOW, n.fma(MINUS_LN2_HIGH, x));

            // Even and odd terms apart: two short chains of multiplications overlap where one long one cannot.
            DoubleVector square = r.mul(r);
            DoubleVector even = square.fma(T12, T10)
                    .fma(square, T8)
                    .fma(square, T6)
                    .fma(square, T4)
                    .fma(square, T2);
            DoubleVector odd = square.fma(T11, T9)
                    .fma(square, T7)
                    .fma(square, T5)
                    .fma(square, T3)
                    .fma(square, T1);
            DoubleVector polynomial = even.fma(r, odd).fma(r, T0);

            LongVector power = rounded.reinterpretAsLongs().lanewise(VectorOperators.LSHL, EXPONENT_SHIFT);
            polynomial.mul(power.reinterpretAsDoubles()).intoArray(values, i);
        }
    }

    private static DoubleVector term(int degree) {
        double factorial = 1;
        for (int i = 2; i <= degree; i++) {
            factorial *= i;
        }
        return constant(2 / factorial);
    }

    private static DoubleVector constant(double value) {
        return DoubleVector.broadcast(SPECIES, value);
    }
}
