package dev.ansatz.core.internal.simd;

import static dev.ansatz.core.internal.simd.VectorArithmetic.LANES;
import static dev.ansatz.core.internal.simd.VectorArithmetic.SPECIES;

import java.util.stream.IntStream;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;

/**
 * ln x = n ln 2 + 2 artanh s, where x = 2ⁿ m with m from √½ to √2, and s = (m − 1) / (m + 1). The API's own {@code LOG}
 * gives other bits compiled than interpreted.
 */
final class VectorLog {
    private static final double LN2 = 0.6931471805599453;
    private static final long ROOT_OF_HALF = Double.doubleToRawLongBits(Math.sqrt(0.5));
    private static final int EXPONENT_SHIFT = 52;
    // A small integer that is added to the bits of this number is added to its value.
    private static final double ROUNDER = 0x1.8p52;
    private static final long ROUNDER_BITS = Double.doubleToRawLongBits(ROUNDER);

    private static final double[] TERMS = IntStream.iterate(19, odd -> odd > 0, odd -> odd - 2)
            .mapToDouble(odd -> 2.0 / odd)
            .toArray();

    private static final WarmUp WARM_UP = new WarmUp();

    private VectorLog() {}

    /** Replaces v by ln v in a slice of whole vectors. */
    static void apply(double[] values, int from, int to) {
        WARM_UP.runInSlices(
                (start, end) -> applyInVectors(values, start, end),
                (start, end) -> applyOneByOne(values, start, end),
                from,
                to);
    }

    /** Gives the bits of {@link #applyInVectors} in plain Java. */
    static void applyOneByOne(double[] values, int from, int to) {
        for (int i = from; i < to; i++) {
            long bits = Double.doubleToRawLongBits(values[i]);
            long power = (bits - ROOT_OF_HALF) >> EXPONENT_SHIFT;
            double m = Double.longBitsToDouble(bits - (power << EXPONENT_SHIFT));
            double s = (m - 1) / (m + 1);
            double series = 0;
            for (double term : TERMS) {
                series = series * (s * s) + term;
            }
            values[i] = power * LN2 + s * series;
        }
    }

    static void applyInVectors(double[] values, int from, int to) {
        for (int i = from; i < to; i += LANES) {
            LongVector bits = DoubleVector.fromArray(SPECIES, values, i).reinterpretAsLongs();
            LongVector power = bits.sub(ROOT_OF_HALF).lanewise(VectorOperators.ASHR, EXPONENT_SHIFT);
            DoubleVector m = bits.sub(power.lanewise(VectorOperators.LSHL, EXPONENT_SHIFT))
                    .reinterpretAsDoubles();
            DoubleVector n = power.add(ROUNDER_BITS).reinterpretAsDoubles().sub(ROUNDER);

            DoubleVector s = m.sub(1).div(m.add(1));
            DoubleVector square = s.mul(s);
            DoubleVector series = square.mul(2.0 / 19)
                    .add(2.0 / 17)
                    .mul(square)
                    .add(2.0 / 15)
                    .mul(square)
                    .add(2.0 / 13)
                    .mul(square)
                    .add(2.0 / 11)
                    .mul(square)
                    .add(2.0 / 9)
                    .mul(square)
                    .add(2.0 / 7)
                    .mul(square)
                    .add(2.0 / 5)
                    .mul(square)
                    .add(2.0 / 3)
                    .mul(square)
                    .add(2);
            n.mul(LN2).add(s.mul(series)).intoArray(values, i);
        }
    }
}
