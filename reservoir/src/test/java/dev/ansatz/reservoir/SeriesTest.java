package dev.ansatz.reservoir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.ClassifierContract;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.testing.TrainerContract;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.reservoir.internal.ReadOutFit;
import dev.ansatz.reservoir.internal.ReservoirWeights;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SeriesTest {
    private static final ReadOuts SMALL =
            ReadOuts.defaults().withReservoir(Reservoir.defaults().withUnits(12));

    @Nested
    class Features extends TrainerContract<UnlabeledData> {
        @Override
        protected ReadOuts trainer() {
            return SMALL.withDistance(Distance.SAMPLED);
        }

        @Override
        protected UnlabeledData data(LabeledData rows) {
            return rows.unlabeled();
        }

        @Override
        protected int manyRows() {
            return 300;
        }
    }

    @Nested
    class Classes extends ClassifierContract {
        @Override
        protected ModelSpace trainer() {
            return ModelSpace.defaults().withReadOuts(SMALL);
        }

        @Override
        protected int manyRows() {
            return 150;
        }
    }

    @Test
    void statesFollowTheDenseEquation() {
        int[] decimals = "14159265358979323846264338327950288"
                .chars()
                .map(digit -> digit >= '5' ? 1 : -1)
                .toArray();
        Matrix series = Samples.normal(30, 2, 1);
        Matrix states = Reservoir.defaults().withUnits(11).withJumps(3, 0.3).states(series);
        Matrix recurrent = Matrix.of(
                11,
                11,
                (to, from) -> (to == (from + 1) % 11 ? 0.7 : 0) + (to % 3 == 0 && Math.abs(to - from) == 3 ? 0.3 : 0));
        for (int step = 0; step < 30; step++) {
            for (int unit = 0; unit < 11; unit++) {
                double before =
                        step == 0 ? 0 : Arithmetic.scalar().dot(recurrent.row(unit), 0, states.row(step - 1), 0, 11);
                double input = (decimals[unit] * series.get(step, 0) + decimals[22 + unit] * series.get(step, 1))
                        / Math.sqrt(2);
                assertThat(states.get(step, unit))
                        .isCloseTo(Math.tanh(before + input + 0.5 * decimals[11 + unit]), within(1e-14));
            }
        }
    }

    @Test
    void eachHorizonsReadOutZeroesTheSlopeOfItsOwnError() {
        Matrix series = Samples.normal(300, 1, 1);
        Matrix states = Reservoir.defaults().states(series);
        List<Integer> horizons = List.of(1, 4, 150);
        List<Matrix> readOuts = ReadOutFit.readOuts(
                new ReservoirWeights(Reservoir.defaults(), 1), series.view(), horizons, 0.01, Arithmetic.fastest());
        for (int index = 0; index < 3; index++) {
            int horizon = horizons.get(index);
            Matrix z = Matrix.of(300 - horizon, 51, (step, j) -> j < 50 ? states.get(step, j) : 1);
            Matrix predicted = readOuts.get(index).times(z.transposed());
            Matrix pull = Matrix.of(
                            1,
                            z.rows(),
                            (only, step) -> (series.get(step + horizon, 0) - predicted.get(0, step)) / z.rows() / 0.01)
                    .times(z);
            assertThat(Samples.largestDifference(pull, readOuts.get(index))).isLessThan(1e-9);
        }
    }

    @ParameterizedTest
    @EnumSource(Distance.class)
    void aDistanceIsTheMeanSquaredDifferenceOfOutputs(Distance distance) {
        Matrix series = Samples.normal(3, 200, 1);
        Frame frame = Frame.of(Matrix.of(Samples.flat(series)).transposed());
        Reservoir reservoir = Reservoir.defaults().withUnits(6);
        List<Matrix> standard = IntStream.range(0, 3)
                .mapToObj(row -> Matrix.wrap(
                        frame.enter(Matrix.of(series.row(row)).transposed().view())))
                .toList();
        SplittableRandom random = new SplittableRandom(1);
        Matrix states = distance == Distance.UNIFORM
                ? Matrix.of(200_000, 6, (row, j) -> random.nextDouble(-1, 1))
                : Matrix.of(standard.stream()
                        .flatMap(one -> Stream.of(reservoir.states(one).toArray()))
                        .toArray(double[][]::new));
        Matrix z = Matrix.of(7, states.rows(), (j, row) -> j < 6 ? states.get(row, j) : 1);
        Matrix outputs = Matrix.of(standard.stream()
                        .map(one -> ReadOutFit.readOuts(
                                        new ReservoirWeights(reservoir, 1),
                                        one.view(),
                                        List.of(1),
                                        0.01,
                                        Arithmetic.scalar())
                                .get(0)
                                .row(0))
                        .toArray(double[][]::new))
                .times(z);
        Matrix points = ReadOuts.defaults()
                .withReservoir(reservoir)
                .withInputScales(1)
                .withHorizons(1)
                .withDistance(distance)
                .fit(UnlabeledData.of(series))
                .transform(series, Run.defaults());
        double[] expected = squaredDistances(outputs);
        assertThat(squaredDistances(points))
                .containsExactly(
                        Arrays.stream(expected)
                                .map(square -> square / Statistics.median(expected))
                                .toArray(),
                        within(distance == Distance.UNIFORM ? 0.03 : 1e-9));
    }

    @Test
    void tellsDynamicsApartAtAnyLengthAndInAnyChannel() {
        SplittableRandom random = new SplittableRandom(1);
        IntFunction<double[]> twoChannels = row -> {
            int steps = 80 + random.nextInt(80);
            DoubleStream telling = DoubleStream.iterate(
                            0, last -> (row % 2 == 0 ? 0.7 : -0.7) * last + random.nextGaussian())
                    .limit(steps);
            return DoubleStream.concat(random.doubles(steps), telling).toArray();
        };
        LabeledData train = UnlabeledData.ofSeries(
                        IntStream.range(0, 20).mapToObj(twoChannels).toList())
                .withLabels(
                        IntStream.range(0, 20).mapToObj(row -> "c" + row % 2).toList());
        ModelSpaceClassifier model =
                ModelSpace.defaults().withReadOuts(SMALL.withChannels(2)).fit(train);
        assertThat(IntStream.range(0, 20))
                .allMatch(row -> model.predict(twoChannels.apply(row)).equals("c" + row % 2));
    }

    @Test
    void shortSeriesDropHorizonsOrAreRefusedAndConstantOnesAreFine() {
        ReadOutModel model = SMALL.fit(UnlabeledData.ofSeries(List.of(new double[13], new double[40])));
        assertThat(model.horizons()).containsExactly(1, 4);
        assertThat(model.report().notices()).singleElement().asString().contains("13 steps");
        assertThat(model.transform(new double[9])).containsOnly(new double[] {0}, within(1e-12));
        assertThatThrownBy(() -> model.transform(new double[5]))
                .hasMessageContainingAll("row 1 has 5 steps", "horizon 4 needs 6");
        assertThat(model.transform(new double[] {1, 2, Double.NaN, 4, 5, 6, 7}))
                .isEqualTo(model.transform(new double[] {1, 2, 3, 4, 5, 6, 7}));
    }

    @Test
    void classesThatDifferOnlyInWhereThingsHappenAreToldApart() {
        SplittableRandom random = new SplittableRandom(1);
        IntFunction<double[]> bump = row -> IntStream.range(0, 120)
                .mapToDouble(step -> 0.2 * random.nextGaussian() + (step / 10 == 4 + 3 * (row % 2) ? 1 : 0))
                .toArray();
        ModelSpaceClassifier model = Samples.loaded(
                Samples.saved(ModelSpace.defaults()
                        .withReadOuts(SMALL)
                        .fit(UnlabeledData.ofSeries(
                                        IntStream.range(0, 30).mapToObj(bump).toList())
                                .withLabels(IntStream.range(0, 30)
                                        .mapToObj(row -> "c" + row % 2)
                                        .toList()))),
                ModelSpaceClassifier.class);
        assertThat(IntStream.range(0, 40))
                .allMatch(row -> model.predict(bump.apply(row)).equals("c" + row % 2));
    }

    /** The classes differ in whether a slow wave rises or falls first, wherever it lies, under noise as strong. */
    @Test
    void aSlowShapeIsFoundAnywhereInSeriesOfUnequalLength() {
        SplittableRandom random = new SplittableRandom(1);
        IntFunction<double[]> wave = row -> {
            int steps = 200 + random.nextInt(200);
            int start = random.nextInt(steps - 64);
            return IntStream.range(0, steps)
                    .mapToDouble(step -> 0.7 * random.nextGaussian()
                            + (step < start || step >= start + 64
                                    ? 0
                                    : Math.sin(Math.PI * ((step - start) / 32.0 + row))))
                    .toArray();
        };
        ModelSpaceClassifier model = ModelSpace.defaults().withReadOuts(SMALL).fit(alternating(40, wave));
        assertThat(IntStream.range(0, 60)
                        .filter(row -> model.predict(wave.apply(row)).equals("c" + row % 2)))
                .hasSizeGreaterThan(54);
    }

    /** The means of the classes lie 2.56 standard deviations apart, so the best possible rule is right in 90 %. */
    @Test
    void moreSeriesThanTheSampleAreLearnedWellAndMakeTheFileNoLarger() {
        SplittableRandom random = new SplittableRandom(1);
        IntFunction<double[]> shifted = row -> IntStream.range(0, 16)
                .mapToDouble(step -> random.nextGaussian() + (step < 4 ? 1.28 * (row % 2) : 0))
                .toArray();
        ModelSpace trainer = ModelSpace.defaults().withReadOuts(SMALL);
        ModelSpaceClassifier model = trainer.fit(alternating(1500, shifted));
        LabeledData test = alternating(1000, shifted);

        assertThat(ConfusionMatrix.of(test.labels(), model.predict(test.features()))
                        .accuracy())
                .isGreaterThan(0.87);
        assertThat(Samples.saved(model).length())
                .isLessThan(Samples.saved(trainer.fit(alternating(50, shifted))).length() * 11 / 10);
    }

    private static LabeledData alternating(int count, IntFunction<double[]> series) {
        return UnlabeledData.ofSeries(IntStream.range(0, count).mapToObj(series).toList())
                .withLabels(
                        IntStream.range(0, count).mapToObj(row -> "c" + row % 2).toList());
    }

    private static double[] squaredDistances(Matrix three) {
        return IntStream.range(0, 3)
                .mapToDouble(row -> Arithmetic.scalar()
                        .squaredDistance(three.row(row), 0, three.row((row + 1) % 3), 0, three.columns()))
                .toArray();
    }
}
