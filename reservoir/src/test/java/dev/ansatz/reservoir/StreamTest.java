package dev.ansatz.reservoir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.testing.TrainerContract;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.reservoir.paper.FaultyStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class StreamTest {
    /** Any detector will do: this one measures from the mean. */
    private record FromMean(List<String> featureNames, double[] mean, double threshold, FitReport report)
            implements VectorOutlierDetector {
        static FromMean fit(UnlabeledData data, Run run) {
            return new FromMean(
                    data.space().names(), Matrices.meanRow(data.features().view()), 0, FitReport.notFitted());
        }

        @Override
        public double score(double[] row) {
            return Arithmetic.scalar().squaredDistance(row, 0, mean, 0, mean.length);
        }

        @Override
        public double[] scores(Matrix rows, Run run) {
            return Stream.of(rows.toArray()).mapToDouble(this::score).toArray();
        }

        @Override
        public FromMean withThreshold(double value) {
            return new FromMean(featureNames, mean, value, report);
        }
    }

    @Nested
    class Forecasting extends TrainerContract<Sequences> {
        @Override
        protected Map<HardCase, String> refusals() {
            return Map.of(HardCase.ONE_ROW, "no rows with 2 steps after them");
        }

        @Override
        protected Forecaster trainer() {
            return Forecaster.defaults().withHorizon(2);
        }

        @Override
        protected int manyRows() {
            return 600;
        }

        @Override
        protected Sequences data(LabeledData rows) {
            return Sequences.of(rows.features());
        }
    }

    @Test
    void forecastsTwoWavesAndScoresNoiseByItsEntropy() {
        Matrix waves = Matrix.of(1005, 2, (step, channel) -> 100 * channel + Math.sin((0.2 + 0.13 * channel) * step));
        Matrix history = waves.selectRows(IntStream.range(0, 1000).toArray());
        assertThat(Samples.largestDifference(
                        Forecaster.defaults()
                                .withHorizon(5)
                                .fit(Sequences.of(history))
                                .forecast(history),
                        waves.selectRows(1000, 1001, 1002, 1003, 1004)))
                .isLessThan(0.05);

        SplittableRandom random = new SplittableRandom(1);
        Supplier<Sequences> noise =
                () -> Sequences.ofValues(DoubleStream.iterate(0, last -> 0.9 * last + 3 * random.nextGaussian())
                        .limit(20_000)
                        .toArray());
        assertThat(Forecaster.defaults().fit(noise.get()).logLikelihood(noise.get(), Run.defaults()) / 20_000)
                .isCloseTo(-Math.log(3 * Math.sqrt(2 * Math.PI * Math.E)), within(0.02));
    }

    @Test
    void aChangeOfOrderRaisesAlarmsAndNormalStepsFew() {
        FaultyStream stream = FaultyStream.narma(0);
        Map<String, List<FaultModel.Verdict>> verdicts =
                stream.watch(stream.fit(FaultDetection.using(FromMean::fit), Run.defaults()));
        assertThat(verdicts.get("order 12")).isNotEmpty().allMatch(FaultModel.Verdict::alarm);
        assertThat(verdicts.get("normal").stream()
                        .filter(FaultModel.Verdict::alarm)
                        .count())
                .isLessThan(verdicts.get("normal").size() / 12);
    }

    @Test
    void anOutputThatStopsFollowingItsInputAtOnceIsAFault() {
        Matrix noise = Samples.normal(2000, 2, 1);
        UnlabeledData normal =
                UnlabeledData.of(Matrix.of(2000, 2, (step, j) -> noise.get(step, 0) + 0.1 * j * noise.get(step, 1)));
        FaultModel.Monitor monitor = FaultDetection.using(FromMean::fit)
                .withInputs(1)
                .fit(normal, normal, Run.defaults())
                .newMonitor();
        assertThat(Arrays.stream(noise.column(0)).boxed().flatMap(input -> monitor.observe(input, 0).stream()))
                .isNotEmpty()
                .allMatch(FaultModel.Verdict::alarm);
    }

    @Test
    void theThresholdIsAQuantileOfTheSecondStretchAndABadStepChangesNothing() {
        Matrix second = Samples.normal(1121, 1, 2);
        FaultDetection detection =
                FaultDetection.using(FromMean::fit).withWindow(20, 10).withFalseAlarms(0.1);
        FaultModel.Monitor monitor = detection
                .fit(UnlabeledData.of(Samples.normal(500, 1, 1)), UnlabeledData.of(second), Run.defaults())
                .newMonitor();
        assertThatThrownBy(() -> monitor.observe(Double.POSITIVE_INFINITY))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("step 1");
        List<FaultModel.Verdict> verdicts = Stream.of(second.toArray())
                .flatMap(row -> monitor.observe(row).stream())
                .toList();
        assertThat(verdicts).hasSize(101).filteredOn(FaultModel.Verdict::alarm).hasSize(10);
        assertThat(verdicts.get(0).step()).isEqualTo(121);
        UnlabeledData brief = UnlabeledData.of(Samples.normal(200, 1, 1));
        assertThatThrownBy(() -> detection.withWindow(100, 10).fit(brief, brief, Run.defaults()))
                .hasMessageContainingAll("needs 241 steps", "option `window`");
    }
}
