package dev.ansatz.reservoir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.eval.ForecastScore;
import dev.ansatz.core.eval.SequenceValidation;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForecastTest {
    private static final int SEASON = 60;
    private static final double[] PROFILE = Samples.normal(SEASON, 1, 1).column(0);
    private static final double[] NOISE = Samples.normal(3000, 1, 2).column(0);

    @ParameterizedTest
    @ValueSource(ints = {8, 200})
    void aTrendGoesOnBeyondTheRangeOfTraining(int steps) {
        ForecastModel model = fit(series(steps, step -> step), 3);
        assertThat(model.forecast(series(400, step -> step)).column(0))
                .containsExactly(new double[] {400, 401, 402}, within(0.5));
    }

    @Test
    void findsASeasonBeyondTheReservoirsMemoryUnderATrend() {
        ForecastModel model = fit(series(700, ForecastTest::seasonal), 5);
        assertThat(model.seasons(0)).startsWith(SEASON);
        // The noise alone has a mean absolute error of 0.08, and the seasonal naive forecast one of 1.2.
        assertThat(error(model, series(1400, ForecastTest::seasonal), ForecastTest::seasonal, 700))
                .isLessThan(0.12);
    }

    @Test
    void missingAndWildValuesAreForecastAcross() {
        Matrix damaged = series(1400, step -> step % 400 == 333 ? -9999 : step % 23 == 0 ? Double.NaN : seasonal(step));
        ForecastModel model = fit(damaged.selectRows(IntStream.range(0, 700).toArray()), 5);
        assertThat(model.report().notices()).singleElement().asString().contains("1 value far beyond");
        assertThat(error(model, damaged, ForecastTest::seasonal, 700)).isLessThan(0.2);
    }

    @Test
    void aForecastReadsNoLaterStep() {
        Matrix whole = series(700, ForecastTest::seasonal);
        ForecastModel model = fit(whole, 2);
        Matrix all = model.rollingForecasts(whole);
        for (int step : new int[] {0, 7, SEASON - 1, SEASON, SEASON + 1, 500}) {
            assertThat(model.forecast(series(step + 1, ForecastTest::seasonal)).column(0))
                    .containsExactly(all.row(step), within(1e-9));
        }
    }

    @Test
    void aRandomWalkIsForecastAboutAsByItsLastValue() {
        double[] walk = NOISE.clone();
        Arrays.parallelPrefix(walk, Double::sum);
        ForecastModel model = fit(series(1000, step -> walk[step]), 1);
        assertThat(model.seasons(0)).isEmpty();
        assertThat(error(model, series(3000, step -> walk[step]), step -> walk[step], 1000))
                .isCloseTo(Math.sqrt(2 / Math.PI), within(0.04));
    }

    @Test
    void theReservoirAddsWhatLagsCannotAndAConstantChannelStays() {
        double[] logistic =
                DoubleStream.iterate(0.3, x -> 3.9 * x * (1 - x)).limit(2000).toArray();
        ForecastModel chaos = fit(series(1000, step -> logistic[step]), 1);
        // The best linear forecast has an error of about 0.2.
        assertThat(error(chaos, series(2000, step -> logistic[step]), step -> logistic[step], 1000))
                .isLessThan(0.1);

        Matrix echo = Matrix.of(1000, 3, (step, channel) -> channel == 2 ? 7 : NOISE[step + 3 * channel]);
        double[] next = fit(echo, 1).forecast(echo).row(0);
        assertThat(next[0]).isCloseTo(NOISE[1000], within(0.2));
        assertThat(next[2]).isCloseTo(7, within(1e-9));
    }

    @Test
    void validationSeesOnlyThePastAndScoresTheNaiveForecasts() {
        // It rises by 1 a step, and alternates by 10: the changes are −9 and 11, and 2 over a season.
        Sequences data = Sequences.of(series(100, step -> step + (step % 2 == 0 ? 10 : 0)));
        List<Long> trainedOn = new ArrayList<>();
        ForecastScore score = SequenceValidation.defaults()
                .evaluateForecasts(
                        (past, run) -> {
                            trainedOn.add(past.steps());
                            return Forecaster.defaults().fit(past, run);
                        },
                        data,
                        Run.defaults().withThreads(1));
        assertThat(trainedOn).containsExactly(50L, 60L, 70L, 80L, 90L);
        ForecastScore.HorizonError error = score.errors().get(0);
        assertThat(error.lastValue()).isEqualTo(10);
        assertThat(error.season()).hasValue(2);
        assertThat(error.lastSeason()).hasValue(2);
        assertThat(score.relativeError().orElseThrow())
                .isEqualTo(error.model() / 2)
                .isLessThan(0.01);
    }

    @Test
    void manyShortSeriesAreLearnedTogether() {
        SplittableRandom random = new SplittableRandom(1);
        Sequences lines = Sequences.of(IntStream.range(0, 40)
                .mapToObj(any -> random.nextDouble(-5, 5))
                .map(slope -> series(12, step -> 100 + slope * step))
                .toList());
        assertThat(Forecaster.defaults()
                        .fit(lines)
                        .forecast(series(10, step -> 3 * step))
                        .get(0, 0))
                .isCloseTo(30, within(0.1));
    }

    private static double seasonal(int step) {
        return 0.02 * step + PROFILE[step % SEASON] + 0.1 * NOISE[step];
    }

    private static Matrix series(int steps, IntToDoubleFunction value) {
        return Matrix.of(steps, 1, (step, only) -> value.applyAsDouble(step));
    }

    private static ForecastModel fit(Matrix series, int horizon) {
        return Forecaster.defaults().withHorizon(horizon).fit(Sequences.of(series));
    }

    /** Returns the mean absolute error at the furthest horizon, from a step on. */
    private static double error(ForecastModel model, Matrix series, IntToDoubleFunction truth, int first) {
        Matrix forecasts = model.rollingForecasts(series);
        int ahead = model.horizon();
        return IntStream.range(first, series.rows())
                .mapToDouble(step -> Math.abs(forecasts.get(step - ahead, ahead - 1) - truth.applyAsDouble(step)))
                .average()
                .orElseThrow();
    }
}
