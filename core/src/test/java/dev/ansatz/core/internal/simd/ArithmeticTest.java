package dev.ansatz.core.internal.simd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each twin against plain loops, at lengths that leave every kind of tail. */
class ArithmeticTest {
    static Stream<Arithmetic> twins() {
        return Stream.of(Arithmetic.scalar(), Arithmetic.fastest()).distinct();
    }

    @Test
    void takesThePathThatTheBuildAskedFor() {
        assertThat(Arithmetic.fastest().name()).startsWith(System.getProperty("expected.arithmetic", "scalar"));
    }

    @ParameterizedTest
    @MethodSource("twins")
    void addsProductsOfAnyShapeAndLayout(Arithmetic arithmetic) {
        SplittableRandom random = new SplittableRandom(1);
        int[] sizes = {0, 1, 2, 3, 5, 8, 16, 17, 31, 33, 70, 257, 300};
        for (int trial = 0; trial < 120; trial++) {
            int rows = sizes[random.nextInt(11)];
            int depth = trial == 0 ? 2100 : sizes[random.nextInt(sizes.length)];
            int columns = trial == 1 ? 1030 : sizes[random.nextInt(sizes.length)];
            Block a = random.nextBoolean()
                    ? slice(rows, depth, random)
                    : slice(depth, rows, random).transposed();
            Block b = random.nextBoolean()
                    ? slice(depth, columns, random)
                    : slice(columns, depth, random).transposed();
            Block c = slice(rows, columns, random);
            Block expected = new Block(c.values().clone(), c.offset(), rows, columns, c.rowStep(), 1);
            for (int i = 0; i < rows * columns; i++) {
                for (int k = 0; k < depth; k++) {
                    expected.add(i / columns, i % columns, a.get(i / columns, k) * b.get(k, i % columns));
                }
            }
            arithmetic.addProduct(a, b, c);
            // The whole array is compared, so a write outside the slice shows too.
            assertThat(c.values()).containsExactly(expected.values(), within(1e-15 * (depth + 1) * 8));
        }
    }

    @ParameterizedTest
    @MethodSource("twins")
    void sparseProductsEqualDenseOnes(Arithmetic arithmetic) {
        SplittableRandom random = new SplittableRandom(5);
        Block a = slice(30, 7, random).transposed();
        Arrays.setAll(a.values(), i -> random.nextInt(3) == 0 ? a.values()[i] : 0);
        Block b = slice(30, 21, random);
        Block c = Block.zeros(7, 21);
        arithmetic.addSparseProduct(a, b, c);
        assertThat(c.values()).containsExactly(arithmetic.product(a, b).values(), within(1e-14));
    }

    @ParameterizedTest
    @MethodSource("twins")
    void worksOnStretchesOfAnyLength(Arithmetic arithmetic) {
        SplittableRandom random = new SplittableRandom(2);
        for (int length = 0; length < 40; length++) {
            double[] x = random.doubles(length + 3, -1, 1).toArray();
            double[] y = random.doubles(length + 5, -1, 1).toArray();
            assertThat(arithmetic.dot(x, 1, y, 2, length))
                    .isCloseTo(
                            IntStream.range(0, length)
                                    .mapToDouble(i -> x[1 + i] * y[2 + i])
                                    .sum(),
                            within(1e-14));
            assertThat(arithmetic.sum(x, 1, length))
                    .isCloseTo(Arrays.stream(x, 1, 1 + length).sum(), within(1e-14));
            assertThat(arithmetic.squaredDistance(x, 1, y, 2, length))
                    .isCloseTo(
                            IntStream.range(0, length)
                                    .mapToDouble(i -> Math.pow(x[1 + i] - y[2 + i], 2))
                                    .sum(),
                            within(1e-13));

            double[] expected = y.clone();
            IntStream.range(0, length).forEach(i -> expected[2 + i] += 3 * x[1 + i]);
            arithmetic.addScaled(3, x, 1, y, 2, length);
            assertThat(y).containsExactly(expected, within(1e-15));

            IntStream.range(0, x.length).forEach(i -> expected[1 + i] = Math.max(0, 0.5 + x[i] - 2 * y[1 + i]));
            arithmetic.productsToDistances(0.5, x, y, 1);
            assertThat(y).containsExactly(expected, within(1e-14));
        }
    }

    @ParameterizedTest
    @MethodSource("twins")
    void expIsWithinThreeUnitsInTheLastPlace(Arithmetic arithmetic) {
        double[] inputs = new SplittableRandom(3).doubles(20_003, -353.8, 354.8).toArray();
        double[] results = inputs.clone();
        arithmetic.exp(2, results, 0, results.length);
        for (int i = 0; i < inputs.length; i++) {
            double exact = StrictMath.exp(2 * inputs[i]);
            assertThat(results[i]).isCloseTo(exact, within(3 * Math.ulp(exact)));
        }
    }

    @ParameterizedTest
    @MethodSource("twins")
    void logIsWithinFourUnitsInTheLastPlace(Arithmetic arithmetic) {
        SplittableRandom random = new SplittableRandom(4);
        double[] inputs = DoubleStream.concat(
                        random.doubles(10_000, 0.5, 2),
                        random.doubles(10_003, -708, 709).map(Math::exp))
                .toArray();
        inputs[0] = 1;
        double[] results = inputs.clone();
        arithmetic.log(results, 0, results.length);
        for (int i = 0; i < inputs.length; i++) {
            double exact = StrictMath.log(inputs[i]);
            assertThat(results[i]).isCloseTo(exact, within(4 * Math.ulp(exact)));
        }
    }

    @ParameterizedTest
    @MethodSource("twins")
    void expKnowsItsLimits(Arithmetic arithmetic) {
        double infinity = Double.POSITIVE_INFINITY;
        double[] values = {0, -746, -1e300, -infinity, 709.8, 1e300, infinity, Double.NaN};
        arithmetic.exp(1, values, 0, values.length);
        assertThat(Arrays.copyOf(values, 7)).containsExactly(1, 0, 0, 0, infinity, infinity, infinity);
        assertThat(values[7]).isNaN();
    }

    @ParameterizedTest
    @MethodSource("twins")
    void softmaxSurvivesHugeLogits(Arithmetic arithmetic) {
        Block logits = Block.of(new double[] {1e4, 1e4 + Math.log(3), -1e4, -1e6, -1e6, -1e6}, 0, 2, 3);
        arithmetic.softmax(logits);
        assertThat(logits.values())
                .containsExactly(new double[] {0.25, 0.75, 0, 1 / 3.0, 1 / 3.0, 1 / 3.0}, within(1e-12));
    }

    @ParameterizedTest
    @MethodSource("twins")
    void givesTheSameBitsOnceCompiled(Arithmetic arithmetic) {
        Block rows = slice(9, 67, new SplittableRandom(4));
        Supplier<double[]> work = () -> {
            double[] values = arithmetic.product(rows, rows.transposed()).values();
            arithmetic.exp(-0.1, values, 0, values.length);
            values[0] = arithmetic.dot(values, 0, rows.values(), 0, 70);
            return values;
        };
        double[] first = work.get();
        assertThat(IntStream.range(0, 20_000).allMatch(repeat -> Arrays.equals(work.get(), first)))
                .isTrue();
    }

    private static Block slice(int rows, int columns, SplittableRandom random) {
        double[] values = random.doubles((rows + 2L) * (columns + 3), -1, 1).toArray();
        return Block.of(values, 0, rows + 2, columns + 3).rowsFrom(1, rows).columnsFrom(2, columns);
    }
}
