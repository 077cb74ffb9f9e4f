package dev.ansatz.core.internal.simd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.KernelBand;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks both implementations of a band against {@code Math.exp} and plain loops. */
class KernelBandTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @ParameterizedTest
    @CsvSource({"1, 1, 1", "2, 37, 3", "5, 16, 7", "16, 45, 17", "9, 33, 22", "300, 5, 2"})
    void totalsAndSumsAreThoseOfTheWholeMatrix(int depth, int columns, int sumRows) {
        for (Arithmetic arithmetic : List.of(Arithmetic.scalar(), Arithmetic.fastest())) {
            Block b = uniform(depth, columns, 1.0 / depth);
            double[] columnTerms = uniform(1, columns, 1).values();
            KernelBand band = arithmetic.kernelBand(b, columnTerms, sumRows);
            Block sums = Block.zeros(sumRows, columns);
            for (int rows : new int[] {KernelBand.ROWS, 5}) {
                Block a = uniform(rows, depth, 1);
                double[] rowTerms = uniform(1, rows, 1).values();
                Block factors = uniform(sumRows, rows, 1);
                Block weights = Arithmetic.scalar().product(a, b);
                double[] totals = new double[rows];
                for (int i = 0; i < rows * columns; i++) {
                    weights.values()[i] =
                            Math.exp(weights.values()[i] + rowTerms[i / columns] + columnTerms[i % columns]);
                    totals[i / columns] += weights.values()[i];
                }
                assertThat(band.fill(a, rowTerms)).containsExactly(totals, within(1e-12));
                band.addToSums(factors);
                Arithmetic.scalar().addProduct(factors, weights, sums);
            }
            assertThat(band.sums().values()).containsExactly(sums.values(), within(1e-12));
        }
    }

    @Test
    void powersOfTwoAreRightToRoundingAndHaveTheSameBitsWithoutVectors() {
        assumeTrue(Arithmetic.fastest() instanceof VectorArithmetic);
        double[] exponents = uniform(KernelBand.ROWS, VectorTiles.WIDTH, 1000).values();
        double[] ends = {0, -1024, -1e15, -1e20, 1025, 1e14, Double.NaN};
        System.arraycopy(ends, 0, exponents, 0, ends.length);
        double[] vectors = exponents.clone();
        double[] plain = exponents.clone();
        VectorPanelExp.applyInVectors(vectors, new double[VectorTiles.WIDTH], new double[exponents.length]);
        VectorPanelExp.applyOneByOne(plain, new double[VectorTiles.WIDTH], new double[exponents.length]);
        assertThat(vectors).isEqualTo(plain);
        assertThat(Arrays.copyOf(vectors, ends.length))
                .isEqualTo(new double[] {1, 0, 0, 0, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NaN});
        for (int i = ends.length; i < exponents.length; i++) {
            assertThat(vectors[i] / Math.pow(2, exponents[i])).isCloseTo(1, within(1e-15));
        }
    }

    @Test
    void twoRowsOfSumsHaveTheSameBitsWithoutVectors() {
        assumeTrue(Arithmetic.fastest() instanceof VectorArithmetic);
        long[] strip = Arrays.stream(uniform(2, VectorTiles.DEPTH, 1).values())
                .mapToLong(Double::doubleToRawLongBits)
                .toArray();
        double[] weights = uniform(KernelBand.ROWS, VectorTiles.WIDTH, 1).values();
        double[] vectors = uniform(2, VectorTiles.WIDTH, 1).values();
        double[] plain = vectors.clone();
        VectorBand.addTwoRowsInVectors(strip, 0, weights, vectors, 0);
        VectorBand.addTwoRowsOneByOne(strip, 0, weights, plain, 0);
        assertThat(vectors).isEqualTo(plain);
    }

    private Block uniform(int rows, int columns, double bound) {
        return Block.of(random.doubles((long) rows * columns, -bound, bound).toArray(), 0, rows, columns);
    }
}
