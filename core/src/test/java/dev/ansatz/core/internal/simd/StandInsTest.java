package dev.ansatz.core.internal.simd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.toolkit.math.Block;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A stand-in and its kernel take turns by the clock, so they must agree in every bit. */
@EnabledIfSystemProperty(named = "expected.arithmetic", matches = "vector")
class StandInsTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 37, 256})
    void tilesAgree(int depth) {
        long[] strip = random.doubles(VectorTiles.ROWS * VectorTiles.DEPTH, -1, 1)
                .mapToLong(Double::doubleToRawLongBits)
                .toArray();
        double[] panel = random.doubles(depth * VectorTiles.WIDTH, -1, 1).toArray();
        double[] kernel = random.doubles(200).toArray();
        double[] standIn = kernel.clone();
        VectorTiles.addInVectors(strip, panel, kernel, 3, 21);
        VectorTiles.addOneByOne(strip, panel, standIn, 3, 21);
        assertThat(standIn).isEqualTo(kernel);
    }

    @Test
    void thinProductsAgree() {
        VectorThinFactor factor =
                new VectorThinFactor(Block.of(random.doubles(131 * 7, -1, 1).toArray(), 0, 131, 7));
        double[] rows = random.doubles(300, -1, 1).toArray();
        double[] kernel = new double[10 * VectorArithmetic.LANES];
        double[] standIn = kernel.clone();
        factor.multiplyInVectors(rows, 2, 150, 5 * 131, kernel);
        factor.multiplyOneByOne(rows, 2, 150, 5 * 131, standIn);
        assertThat(standIn).isEqualTo(kernel);
    }

    @Test
    void exponentialsAgree() {
        double[] kernel = random.doubles(4096, -400, 400).toArray();
        double[] special = {0, -0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, 1e-310};
        System.arraycopy(special, 0, kernel, 0, special.length);
        double[] standIn = kernel.clone();
        VectorExp.applyInVectors(-1.9, kernel, 0, kernel.length);
        VectorExp.applyOneByOne(-1.9, standIn, 0, standIn.length);
        assertThat(standIn).isEqualTo(kernel);
    }

    @Test
    void logarithmsAgree() {
        double[] kernel =
                random.doubles(4096, -8.8, 8.8).map(x -> Math.exp(x * x * x)).toArray();
        kernel[0] = 1;
        double[] standIn = kernel.clone();
        VectorLog.applyInVectors(kernel, 0, kernel.length);
        VectorLog.applyOneByOne(standIn, 0, standIn.length);
        assertThat(standIn).isEqualTo(kernel);
    }

    @Test
    void distancesAgree() {
        double[] norms = random.doubles(64).toArray();
        double[] kernel = random.doubles(70, -1, 1).toArray();
        double[] standIn = kernel.clone();
        VectorArithmetic.distancesInVectors(0.3, norms, kernel, 3, 8, 64);
        VectorArithmetic.distancesOneByOne(0.3, norms, standIn, 3, 8, 64);
        assertThat(standIn).isEqualTo(kernel).contains(0.0);
    }
}
