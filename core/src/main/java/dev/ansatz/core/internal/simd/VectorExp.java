package dev.ansatz.core.internal.simd;

import static dev.ansatz.core.internal.simd.VectorArithmetic.LANES;
import static dev.ansatz.core.internal.simd.VectorArithmetic.SPECIES;

import java.util.stream.IntStream;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;

/**
 * exp(x) = 2ⁿ·exp(r), with n the integer nearest x / ln 2 and a Taylor polynomial for |r| ≤ ½ ln 2. The API's own
 * {@code EXP} is slower, and gives other bits compiled than interpreted.
 */
final class VectorExp {
    private static final double LOG2_E = 1.4426950408889634;
    // ln 2 in two parts. The first has trailing zeros, so that its product with n is exact.
    private static final double MINUS_LN2_HIGH = -0.6931471803691238;
    private static final double MINUS_LN2_LOW = -1.9082149292705877e-10;
    // Adding this rounds to an integer and leaves n + 1022, the exponent field of 2ⁿ⁻¹, in the lowest bits.
    private static final double ROUNDER = 0x1.8p52 + 1022;
    // At these ends the exponent field is all zeros or all ones, so the result is 0 or infinity by itself.
    private static final double LOWEST = -708.4;
    private static final double HIGHEST = 710.5;
    private static final int EXPONENT_SHIFT = 52;

    // The terms of 2·exp(r), which go with 2ⁿ⁻¹: 2ⁿ itself would overflow before the result does.
    private static final double[] TERMS =
            IntStream.rangeClosed(0, 12).mapToDouble(VectorExp::term).toArray();

    private static final WarmUp WARM_UP = new WarmUp();

    private VectorExp() {}

    /** Replaces v by exp(factor·v) in a slice of whole vectors. */
    static void apply(double factor, double[] values, int from, int to) {
        WARM_UP.runInSlices(
                (start, end) -> applyInVectors(factor, values, start, end),
                (start, end) -> applyOneByOne(factor, values, start, end),
                from,
                to);
    }

    /** Gives the bits of {@link #applyInVectors} in plain Java. */
    static void applyOneByOne(double factor, double[] values, int from, int to) {
        for (int i = from; i < to; i++) {
            double x = values[i] * factor;
            x = x < LOWEST ? LOWEST : x > HIGHEST ? HIGHEST : x;
            double rounded = Math.fma(x, LOG2_E, ROUNDER);
            double n = rounded - ROUNDER;
            double r = Math.fma(n, MINUS_LN2_LOW, Math.fma(n, MINUS_LN2_HIGH, x));
            double even = TERMS[12];
            double odd = TERMS[11];
            for (int degree = 10; degree > 0; degree -= 2) {
                even = Math.fma(even, r * r, TERMS[degree]);
                odd = Math.fma(odd, r * r, TERMS[degree - 1]);
            }
            double power = Double.longBitsToDouble(Double.doubleToRawLongBits(rounded) << EXPONENT_SHIFT);
            values[i] = Math.fma(Math.fma(even, r, odd), r, TERMS[0]) * power;
        }
    }

    static void applyInVectors(double factor, double[] values, int from, int to) {
        // Locals stay in registers. Vectors in static fields would be loaded again after every store.
        DoubleVector log2e = constant(LOG2_E);
        DoubleVector minusLn2High = constant(MINUS_LN2_HIGH);
        DoubleVector minusLn2Low = constant(MINUS_LN2_LOW);
        DoubleVector rounder = constant(ROUNDER);
        DoubleVector lowest = constant(LOWEST);
        DoubleVector highest = constant(HIGHEST);
        DoubleVector t0 = constant(TERMS[0]), t1 = constant(TERMS[1]), t2 = constant(TERMS[2]);
        DoubleVector t3 = constant(TERMS[3]), t4 = constant(TERMS[4]), t5 = constant(TERMS[5]);
        DoubleVector t6 = constant(TERMS[6]), t7 = constant(TERMS[7]), t8 = constant(TERMS[8]);
        DoubleVector t9 = constant(TERMS[9]), t10 = constant(TERMS[10]), t11 = constant(TERMS[11]);
        DoubleVector t12 = constant(TERMS[12]);
        DoubleVector factors = constant(factor);
        for (int i = from; i < to; i += LANES) {
            DoubleVector x = DoubleVector.fromArray(SPECIES, values, i).mul(factors);
            x = x.blend(lowest, x.lt(lowest));
            x = x.blend(highest, highest.lt(x));

            DoubleVector rounded = x.fma(log2e, rounder);
            DoubleVector n = rounded.sub(rounder);
            DoubleVector r = n.fma(minusLn2Low, n.fma(minusLn2High, x));

            // Even and odd terms apart: two short chains of multiplications overlap where one long one cannot.
            DoubleVector square = r.mul(r);
            DoubleVector even = square.fma(t12, t10)
                    .fma(square, t8)
                    .fma(square, t6)
                    .fma(square, t4)
                    .fma(square, t2);
            DoubleVector odd = square.fma(t11, t9)
                    .fma(square, t7)
                    .fma(square, t5)
                    .fma(square, t3)
                    .fma(square, t1);
            DoubleVector polynomial = even.fma(r, odd).fma(r, t0);

            LongVector power = rounded.reinterpretAsLongs().lanewise(VectorOperators.LSHL, EXPONENT_SHIFT);
            polynomial.mul(power.reinterpretAsDoubles()).intoArray(values, i);
        }
    }

    private static double term(int degree) {
        double factorial = 1;
        for (int i = 2; i <= degree; i++) {
            factorial *= i;
        }
        return 2 / factorial;
    }

    private static DoubleVector constant(double value) {
        return DoubleVector.broadcast(SPECIES, value);
    }
}
