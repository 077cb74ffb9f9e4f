package dev.ansatz.reservoir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.ForecastScore;
import dev.ansatz.core.learn.ForecastInterval;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForecastIntervalTest {
    private static final int HORIZON = 4;
    private static final Forecaster TRAINER = Forecaster.defaults()
            .withHorizon(HORIZON)
            .withReservoir(Reservoir.longMemory().withUnits(10));

    /** The tolerance is three standard errors of a share among 3,000 independent steps. */
    @ParameterizedTest
    @CsvSource({"0.7, false, 0.5", "0.7, false, 0.9", "0.7, true, 0.95", "1, false, 0.8", "1, true, 0.99"})
    void newValuesFallWithinTheirIntervalsAsOftenAsTheLevelSays(double memory, boolean heavyTails, double level) {
        Matrix series = autoregressive(3600, memory, heavyTails, 1);
        ForecastInterval intervals = fit(series, 600).withLevel(level).rollingIntervals(series);

        for (int ahead = 1; ahead <= HORIZON; ahead++) {
            assertThat(coverage(series, intervals, ahead, 600, 3600))
                    .isCloseTo(level, within(3 * Math.sqrt(level * (1 - level) / 3000)));
        }
    }

    /** With u(t) = φ u(t − 1) + e(t), the error h steps ahead has the variance (1 − φ²ʰ) / (1 − φ²). */
    @Test
    void theWidthsAreThoseOfThePlantedProcess() {
        Matrix series = autoregressive(4000, 0.8, false, 2);
        ForecastScore score = ForecastScore.onTest(
                fit(series, 2000), Sequences.of(series), Sequences.of(steps(series, 2000, 2000)), Run.defaults());

        assertThat(score.coverages()).hasSize(HORIZON).allSatisfy(found -> {
            double planted = 2 * 1.645 * Math.sqrt((1 - Math.pow(0.64, found.ahead())) / 0.36);
            assertThat(found.width()).isCloseTo(planted, within(0.08 * planted));
            assertThat(found.share()).isCloseTo(0.9, within(0.02));
        });
    }

    /** Nothing has been learned from misses yet, so this tests the calibration alone, on 160 overlapping errors. */
    @Test
    void theFirstForecastsAfterAShortTrainingAreCoveredToo() {
        double share = IntStream.range(0, 40)
                .mapToDouble(seed -> {
                    Matrix series = autoregressive(60 + HORIZON, 0.7, false, seed);
                    ForecastInterval next = fit(series, 60).interval(steps(series, 0, 60));
                    return IntStream.range(0, HORIZON)
                            .filter(ahead -> next.low().get(ahead, 0) <= series.get(60 + ahead, 0)
                                    && series.get(60 + ahead, 0) <= next.high().get(ahead, 0))
                            .count();
                })
                .sum();
        assertThat(share / 40 / HORIZON).isBetween(0.82, 0.98);
    }

    @Test
    void theIntervalsWidenWhenTheNoiseGrowsAndAfterMissingValues() {
        Matrix calm = autoregressive(1600, 0.95, false, 3);
        ForecastModel model = fit(calm, 600);
        Matrix rough = Matrix.of(1600, 1, (step, only) -> calm.get(step, 0) * (step < 600 ? 1 : 4));
        Matrix broken = Matrix.of(600, 1, (step, only) -> step < 596 ? calm.get(step, 0) : Double.NaN);

        assertThat(coverage(rough, model.rollingIntervals(rough), 1, 650, 1600)).isCloseTo(0.9, within(0.03));
        assertThat(width(model.interval(broken))).isGreaterThan(1.8 * width(model.interval(steps(calm, 0, 600))));
    }

    @Test
    void anIntervalDependsOnNoLaterStepAndSurvivesSaving() {
        Matrix series = autoregressive(400, 0.7, true, 4);
        ForecastModel model = fit(series, 200).withLevel(0.8);

        ForecastInterval early =
                Samples.loaded(Samples.saved(model), ForecastModel.class).interval(steps(series, 0, 300));

        assertThat(early.high().column(0))
                .containsExactly(model.rollingIntervals(series).high().row(299), within(1e-9));
    }

    @Test
    void theEndsStandBesideEachForecastUnlessTheLevelIsZero() {
        Matrix series = Samples.normal(100, 2, 1);
        ForecastModel model = TRAINER.withHorizon(1).fit(Sequences.of(series));
        String second = model.featureNames().get(1) + "_in_1";

        Table outputs = model.outputs(series, Run.defaults());

        assertThat(outputs.names()).hasSize(6).endsWith(second, second + "_low", second + "_high");
        assertThat(outputs.column(second + "_low").numbers())
                .containsExactly(model.rollingIntervals(series).low().column(1));
        assertThat(model.withLevel(0).outputs(series, Run.defaults()).names()).hasSize(2);
        assertThatThrownBy(() -> model.withLevel(95)).hasMessageContainingAll("level", "below 1", "95");
    }

    @Test
    void aSeriesThatHasNeverBeenNegativeIsNotForecastToBe() {
        Matrix signed = autoregressive(300, 0.7, false, 5);
        Matrix rain = Matrix.of(300, 1, (step, only) -> step == 250 ? -1 : Math.max(0, signed.get(step, 0)));
        ForecastModel model = Samples.loaded(Samples.saved(fit(rain, 200)), ForecastModel.class);

        Matrix low = model.rollingIntervals(rain).low();

        assertThat(DoubleStream.of(steps(low, 0, 250).column(0)).min()).hasValue(0);
        assertThat(low.get(250, 0)).isNegative();
        assertThat(fit(signed, 200)
                        .interval(Matrix.of(new double[] {0.1}))
                        .low()
                        .get(0, 0))
                .isNegative();
    }

    private static ForecastModel fit(Matrix series, int steps) {
        return TRAINER.fit(Sequences.of(steps(series, 0, steps)));
    }

    private static Matrix steps(Matrix series, int first, int count) {
        return Matrix.wrap(series.view().rowsFrom(first, count));
    }

    private static double width(ForecastInterval interval) {
        return interval.high().get(0, 0) - interval.low().get(0, 0);
    }

    private static double coverage(Matrix series, ForecastInterval intervals, int ahead, int from, int to) {
        return IntStream.range(from, to)
                .map(step -> intervals.low().get(step - ahead, ahead - 1) <= series.get(step, 0)
                                && series.get(step, 0) <= intervals.high().get(step - ahead, ahead - 1)
                        ? 1
                        : 0)
                .average()
                .orElseThrow();
    }

    /** Returns u(t) = memory · u(t − 1) + e(t). The noise is Gaussian, or Student's t with 2 degrees of freedom. */
    private static Matrix autoregressive(int steps, double memory, boolean heavyTails, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[] values = new double[steps];
        for (int step = 1; step < steps; step++) {
            values[step] = memory * values[step - 1]
                    + random.nextGaussian() / (heavyTails ? Math.sqrt(random.nextExponential()) : 1);
        }
        return Matrix.of(values).transposed();
    }
}
