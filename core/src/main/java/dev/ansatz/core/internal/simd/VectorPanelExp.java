package dev.ansatz.core.internal.simd;

import static dev.ansatz.core.internal.simd.VectorArithmetic.LANES;
import static dev.ansatz.core.internal.simd.VectorArithmetic.SPECIES;
import static dev.ansatz.core.internal.simd.VectorTiles.WIDTH;
import static jdk.incubator.vector.DoubleVector.fromArray;

import dev.ansatz.core.toolkit.math.KernelBand;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;

/** The exponentials of a panel of a {@link VectorBand}: 2ˣ = 2ⁿ·2ʳ, with n the integer nearest x. */
final class VectorPanelExp {
    // Adding this rounds to an integer n and leaves n + 1023, the exponent field of 2ⁿ, in the lowest bits.
    private static final double ROUNDER = 0x1.8p52 + 1023;
    // At these bits the exponent field is all zeros or all ones, so the result is 0 or infinity by itself.
    private static final long LOWEST = Double.doubleToRawLongBits(0x1.8p52);
    private static final long HIGHEST = LOWEST + 2047;
    private static final int EXPONENT_SHIFT = 52;
    private static final int SIZE = KernelBand.ROWS * WIDTH;

    /** The Taylor series of 2ʳ after Chebyshev economisation for |r| ≤ ½. Its relative error is below 4e-16. */
    private static final double[] TERMS = {
        1.0,
        0.69314718055995,
        0.24022650695910158,
        0.05550410866444768,
        0.009618129107587253,
        0.0013333558230170627,
        0.00015403530463727982,
        1.5252657257186041e-05,
        1.3215432534254118e-06,
        1.020869083593037e-07,
        7.074194562613105e-09
    };

    private static final WarmUp WARM_UP = new WarmUp();

    private VectorPanelExp() {}

    /** Replaces each value of a panel by 2 to the power of it plus its column's term, and adds that to the totals. */
    static void apply(double[] values, double[] terms, double[] totals) {
        if (WARM_UP.isOver()) {
            applyInVectors(values, terms, totals);
        } else {
            WARM_UP.run(
                    () -> applyInVectors(values, terms, totals),
                    () -> applyOneByOne(values, terms, totals),
                    (long) TERMS.length * SIZE);
        }
    }

    /** Gives the bits of {@link #applyInVectors} in plain Java. */
    static void applyOneByOne(double[] values, double[] terms, double[] totals) {
        for (int i = 0; i < SIZE; i++) {
            double x = values[i] + terms[i % WIDTH];
            double rounded = x + ROUNDER;
            double r = x - (rounded - ROUNDER);
            double even = TERMS[10];
            double odd = TERMS[9];
            for (int degree = 8; degree > 0; degree -= 2) {
                even = Math.fma(even, r * r, TERMS[degree]);
                odd = Math.fma(odd, r * r, TERMS[degree - 1]);
            }
            long power = Math.min(Math.max(Double.doubleToRawLongBits(rounded), LOWEST), HIGHEST) << EXPONENT_SHIFT;
            values[i] = Math.fma(Math.fma(even, r, odd), r, TERMS[0]) * Double.longBitsToDouble(power);
            totals[i] += values[i];
        }
    }

    static void applyInVectors(double[] values, double[] terms, double[] totals) {
        DoubleVector rounder = constant(ROUNDER);
        LongVector lowest = LongVector.broadcast(LongVector.SPECIES_PREFERRED, LOWEST);
        LongVector highest = LongVector.broadcast(LongVector.SPECIES_PREFERRED, HIGHEST);
        DoubleVector t0 = constant(TERMS[0]), t1 = constant(TERMS[1]), t2 = constant(TERMS[2]);
        DoubleVector t3 = constant(TERMS[3]), t4 = constant(TERMS[4]), t5 = constant(TERMS[5]);
        DoubleVector t6 = constant(TERMS[6]), t7 = constant(TERMS[7]), t8 = constant(TERMS[8]);
        DoubleVector t9 = constant(TERMS[9]), t10 = constant(TERMS[10]);
        for (int i = 0; i < SIZE; i += LANES) {
            DoubleVector x = fromArray(SPECIES, values, i).add(fromArray(SPECIES, terms, i & LANES));
            DoubleVector rounded = x.add(rounder);
            DoubleVector r = x.sub(rounded.sub(rounder));

            DoubleVector square = r.mul(r);
            DoubleVector even =
                    square.fma(t10, t8).fma(square, t6).fma(square, t4).fma(square, t2);
            DoubleVector odd =
                    square.fma(t9, t7).fma(square, t5).fma(square, t3).fma(square, t1);
            // Limiting the bits as integers takes two instructions, and limiting x by masks about ten.
            LongVector power = rounded.reinterpretAsLongs()
                    .max(lowest)
                    .min(highest)
                    .lanewise(VectorOperators.LSHL, EXPONENT_SHIFT);
            DoubleVector weight = even.fma(r, odd).fma(r, t0).mul(power.reinterpretAsDoubles());
            weight.intoArray(values, i);
            weight.add(fromArray(SPECIES, totals, i)).intoArray(totals, i);
        }
    }

    private static DoubleVector constant(double value) {
        return DoubleVector.broadcast(SPECIES, value);
    }
}
