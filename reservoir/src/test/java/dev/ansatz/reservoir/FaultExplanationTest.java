package dev.ansatz.reservoir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FaultExplanationTest {
    private static final int ONSET = 400;
    private static final FeatureSpace CHANNELS = FeatureSpace.of(List.of("flow", "heat", "speed"));
    private static final UnlabeledData NORMAL =
            UnlabeledData.ofRowsWithMissing(stream(1500, 1, -1, Fault.SHIFT), CHANNELS);
    private static final FaultDetection SMALL =
            FaultDetection.defaults().withReservoir(Reservoir.defaults().withUnits(20));

    enum Fault {
        SHIFT,
        NOISE,
        STUCK,
        SILENT,
        PERIOD
    }

    @ParameterizedTest
    @EnumSource
    void alarmsNameTheChannelOfAPlantedFault(Fault fault) {
        assertNamed(SMALL.fit(NORMAL, Run.defaults()), fault);
    }

    @Test
    void soDoThoseOfTheDynamicsAlone() {
        assertNamed(SMALL.withRangeCheck(false).fit(NORMAL, Run.defaults()), Fault.NOISE);
    }

    @Test
    void aKnownInputHasNoPartAndThereIsNothingToExplainBeforeAVerdict() {
        FaultModel.Monitor monitor =
                SMALL.withInputs(1).fit(NORMAL, Run.defaults()).newMonitor();
        assertThatThrownBy(monitor::explain).isInstanceOf(IllegalStateException.class);

        double score = monitor.observe(0, 0, 50).orElseThrow().score();

        assertThat(monitor.explain().channel()).isEqualTo("speed");
        assertThat(monitor.explain().contributions()).hasSize(3).startsWith(0.0);
        assertThat(monitor.explain().contributions().get(2)).isCloseTo(score, withinPercentage(5));
    }

    @Test
    void hugeValuesHaveFiniteParts() {
        FaultModel.Monitor monitor = SMALL.fit(NORMAL, Run.defaults()).newMonitor();

        monitor.observe(0, 1e90, -1e90);

        assertThat(monitor.explain().contributions()).allMatch(Double::isFinite);
    }

    /** Plants a fault in each channel in turn, and checks that every verdict's parts add up. */
    private static void assertNamed(FaultModel model, Fault fault) {
        List<Boolean> right = new ArrayList<>();
        for (int channel = 0; channel < 3; channel++) {
            FaultModel.Monitor monitor = model.newMonitor();
            String planted = CHANNELS.names().get(channel);
            for (double[] step : stream(650, 2, channel, fault).toArray()) {
                monitor.observe(step).ifPresent(verdict -> {
                    FaultModel.Explanation why = monitor.explain();
                    assertThat(why.contributions().stream()
                                    .mapToDouble(part -> part)
                                    .sum())
                            .isCloseTo(verdict.score() - model.normalScore(), within(1e-9));
                    if (verdict.alarm() && verdict.step() > ONSET) {
                        right.add(why.channel().equals(planted));
                    }
                });
            }
        }
        assertThat(right).hasSizeGreaterThan(20);
        assertThat((double) Collections.frequency(right, true) / right.size()).isGreaterThan(0.8);
    }

    private static Matrix stream(int steps, long seed, int faulty, Fault fault) {
        Matrix noise = Samples.normal(steps, 3, seed);
        return Matrix.of(steps, 3, (step, channel) -> {
            double phase = step / (2.0 + 1.5 * channel);
            double error = 0.1 * noise.get(step, channel);
            if (channel != faulty || step < ONSET) {
                return Math.sin(phase) + error;
            }
            return switch (fault) {
                case SHIFT -> Math.sin(phase) + error + 1.5;
                case NOISE -> Math.sin(phase) + 6 * error;
                case STUCK -> 0.2;
                case SILENT -> Double.NaN;
                case PERIOD -> Math.sin(1.3 * phase) + error;
            };
        });
    }
}
