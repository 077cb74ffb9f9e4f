package dev.ansatz.reservoir.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.reservoir.Reservoir;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PooledStatesTest {
    private static final int UNITS = 7;
    private static final int STEPS = 160;

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 1", "4, 2", "8, 1"})
    void theFeaturesAndTheirPartsFollowTheirDefinition(int scale, int order) {
        Matrix series = Samples.normal(STEPS, 1, 1);
        Reservoir reservoir = Reservoir.defaults().withUnits(UNITS);
        Matrix thresholds = Matrix.of(4, UNITS, (row, unit) -> 0.3 * row - 0.1 * unit);
        ScaledReservoir.Input input = new ScaledReservoir.Input(new ReservoirWeights(reservoir, 1), scale, order, 0, 1);

        PooledStates pooled = new ScaledReservoir(input, new double[] {0.5}, thresholds)
                .pool(new TimeScales(series.view()), Arithmetic.scalar());
        double[] features = new double[9 * UNITS];
        pooled.write(features, 0);
        double[] sums = new double[features.length];
        pooled.split((feature, part, weight, value) -> sums[feature] += weight * value, 0);

        // The state at a step is the last of a run over the inputs that lie whole spans before it.
        IntToDoubleFunction drive = input(series, scale, order);
        int stride = Math.max(1, scale / 4);
        Matrix states = Matrix.of(IntStream.iterate(0, step -> step < STEPS, step -> step + stride)
                .mapToObj(step -> reservoir
                        .states(Matrix.of(
                                step / scale + 1, 1, (k, only) -> 0.5 * drive.applyAsDouble(step % scale + k * scale)))
                        .row(step / scale))
                .toArray(double[][]::new));
        int quarter = states.rows() / 4;
        Matrix expected = Matrix.of(9, UNITS, (group, unit) -> {
            if (group == 8) {
                return IntStream.range(0, states.rows())
                        .mapToDouble(step -> states.get(step, unit))
                        .max()
                        .orElseThrow();
            }
            return (group < 4
                            ? IntStream.range(0, states.rows())
                            : IntStream.range((group - 4) * quarter, (group - 3) * quarter))
                    .map(step -> states.get(step, unit) > thresholds.get(group < 4 ? group : 0, unit) ? 1 : 0)
                    .average()
                    .orElseThrow();
        });
        assertThat(features).containsExactly(Samples.flat(expected), within(1e-12));
        assertThat(sums).containsExactly(features, within(1e-12));
    }

    private static IntToDoubleFunction input(Matrix series, int scale, int order) {
        if (order == 0) {
            return step -> IntStream.range(0, scale)
                    .mapToDouble(back -> series.get(Math.max(0, step - back), 0))
                    .average()
                    .orElseThrow();
        }
        IntToDoubleFunction lower = input(series, scale, order - 1);
        return step -> lower.applyAsDouble(step) - lower.applyAsDouble(Math.max(0, step - scale));
    }
}
