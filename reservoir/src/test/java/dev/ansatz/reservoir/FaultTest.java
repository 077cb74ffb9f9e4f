package dev.ansatz.reservoir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.reservoir.FaultModel.Verdict;
import dev.ansatz.reservoir.paper.FaultyStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FaultTest {
    private static final double[] NORMAL = Samples.normal(3000, 1, 1).column(0);
    private static final double[] LATER = Samples.normal(3000, 1, 2).column(0);

    @Test
    void aFallRaisesAlarmsThoughTheNormalStretchHeldADipAndTheScoreGrowsWithIt() {
        FaultModel model = fit(stream(3000, step -> (step > 2300 && step < 2700 ? 70 : 90) + NORMAL[step]));
        List<Double> scores = Stream.of(10, -1000, -100_000)
                .map(level -> watch(model, stream(1200, step -> (step < 700 ? 90 : level) + LATER[step])))
                .map(verdicts -> {
                    assertThat(verdicts).allMatch(verdict -> verdict.alarm() == verdict.step() > 700);
                    return verdicts.get(verdicts.size() - 1).score();
                })
                .toList();
        assertThat(scores.get(1)).isGreaterThan(10 * scores.get(0)).isLessThan(scores.get(2) / 10);
    }

    @Test
    void aChangeOfDynamicsWithinTheRangeRaisesAlarms() {
        FaultyStream stream = FaultyStream.narma(0);
        Map<String, List<Verdict>> verdicts = stream.watch(stream.fit(FaultDetection.defaults(), Run.defaults()));
        assertThat(verdicts.get("order 12")).isNotEmpty().allMatch(Verdict::alarm);
        assertThat(share(verdicts.get("normal"))).isLessThan(0.05);
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 300, 3000})
    void aSpikeIsReportedAtOnceEvenDuringTheWarmUp(int normalSteps) {
        FaultModel model = fit(stream(normalSteps, step -> NORMAL[step]));
        assertThat(alarms(model, stream(504, step -> step == 2 || step == 503 ? 20 : LATER[step])))
                .contains(3L, 504L);
        assertThat(share(watch(model, stream(1000, step -> LATER[step])))).isLessThan(0.1);
    }

    @Test
    void aMildExcursionIsReportedTwiceAndALargeOrLastingOneAlways() {
        FaultModel model = fit(stream(3000, step -> NORMAL[step]));
        double largest = Arrays.stream(NORMAL).max().orElseThrow();
        List<Long> spikes = List.of(105L, 205L, 305L, 405L);
        assertThat(alarms(model, stream(500, step -> spikes.contains(step + 1L) ? 1.4 * largest : LATER[step % 100])))
                .contains(105L, 205L)
                .doesNotContain(305L, 405L);
        assertThat(alarms(model, stream(500, step -> spikes.contains(step + 1L) ? 2 * largest : LATER[step % 100])))
                .containsAll(spikes);
        assertThat(watch(model, stream(3000, step -> 1.5 + LATER[step])))
                .filteredOn(verdict -> verdict.step() > 64)
                .isNotEmpty()
                .allMatch(Verdict::alarm);
    }

    @Test
    void aStuckSensorAndALongSilenceAreFaultsButAFewMissingValuesAreNot() {
        IntToDoubleFunction wave = step -> Math.sin(step / 3.0) + 0.1 * LATER[step];
        FaultModel model = fit(stream(
                3000,
                step -> step == 99 ? -9999 : step % 37 == 0 ? Double.NaN : Math.sin(step / 3.0) + 0.1 * NORMAL[step]));
        assertThat(alarms(model, stream(1000, step -> step % 19 == 0 ? Double.NaN : wave.applyAsDouble(step))))
                .isEmpty();
        for (double failure : new double[] {0.2, Double.NaN, -5}) {
            assertThat(watch(model, stream(800, step -> step < 600 ? wave.applyAsDouble(step) : failure)))
                    .filteredOn(verdict -> verdict.step() > 670)
                    .isNotEmpty()
                    .allMatch(Verdict::alarm);
        }
    }

    @Test
    void aConstantChannelIsQuietUntilItMoves() {
        FaultModel model = fit(Matrix.of(1000, 2, (step, channel) -> channel == 0 ? NORMAL[step] : 0.1));
        assertThat(alarms(
                        model,
                        Matrix.of(600, 2, (step, channel) -> channel == 0 ? NORMAL[step] : step < 500 ? 0.1 : 0.11)))
                .startsWith(501L)
                .endsWith(596L);
        assertThat(alarms(fit(stream(100, step -> 5)), stream(300, step -> 5))).isEmpty();
    }

    @Test
    void aSavedModelJudgesAlikeAndTooFewStepsAreRefused() {
        FaultModel model = fit(stream(400, step -> NORMAL[step]));
        Matrix later = stream(400, step -> step % 9 == 0 ? Double.NaN : 1.5 * LATER[step]);
        assertThat(watch(Samples.loaded(Samples.saved(model), FaultModel.class), later))
                .isEqualTo(watch(model, later));
        assertThatThrownBy(() -> fit(stream(31, step -> NORMAL[step]))).hasMessageContaining("at least 32 steps");
    }

    private static Matrix stream(int steps, IntToDoubleFunction value) {
        return Matrix.of(steps, 1, (step, only) -> value.applyAsDouble(step));
    }

    private static FaultModel fit(Matrix normal) {
        FeatureSpace space = FeatureSpace.of(
                IntStream.range(0, normal.columns()).mapToObj(j -> "c" + j).toList());
        return FaultDetection.defaults().fit(UnlabeledData.ofRowsWithMissing(normal, space), Run.defaults());
    }

    private static List<Verdict> watch(FaultModel model, Matrix stream) {
        FaultModel.Monitor monitor = model.newMonitor();
        return Stream.of(stream.toArray())
                .flatMap(step -> monitor.observe(step).stream())
                .toList();
    }

    private static List<Long> alarms(FaultModel model, Matrix stream) {
        return watch(model, stream).stream()
                .filter(Verdict::alarm)
                .map(Verdict::step)
                .toList();
    }

    private static double share(List<Verdict> verdicts) {
        return (double) verdicts.stream().filter(Verdict::alarm).count() / verdicts.size();
    }
}
