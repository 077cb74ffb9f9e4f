package dev.ansatz.cli;

import static dev.ansatz.cli.Shell.withInput;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A dated series gives what its plain values give, in the order of time and with NA for each skipped step. */
class DatedSeriesTest {
    private static final int STEPS = 150;
    private static final LocalDate MONDAY = LocalDate.of(2024, 1, 1);
    private static final Matrix NOISE = Samples.normal(STEPS, 1, 1);

    @TempDir
    Path folder;

    static Stream<Arguments> calendars() {
        return Stream.<IntFunction<Object>>of(
                        MONDAY::plusDays,
                        step -> MONDAY.plusDays(step / 5 * 7 + step % 5),
                        step -> MONDAY.plusMonths(step).minusDays(1),
                        step -> MONDAY.atStartOfDay().plusHours(step),
                        step -> 1_700_000_000 + 60 * step)
                .map(Arguments::of);
    }

    @ParameterizedTest
    @MethodSource("calendars")
    void newestFirstAndWithSkippedSteps(IntFunction<Object> time) {
        IntPredicate present = step -> step % 13 != 5;
        int[] newestFirst = IntStream.range(0, STEPS)
                .map(i -> STEPS - 1 - i)
                .filter(present)
                .toArray();
        String dated = Arrays.stream(newestFirst)
                .mapToObj(step -> time.apply(step) + "," + value(step))
                .collect(Collectors.joining("\n", "time,sales\n", "\n"));
        String plain = IntStream.range(0, STEPS)
                .mapToObj(step -> present.test(step) ? Double.toString(value(step)) : "NA")
                .collect(Collectors.joining("\n", "sales\n", "\n"));

        double[] expected = forecasts(plain);

        assertThat(forecasts(dated))
                .containsExactly(
                        Arrays.stream(newestFirst)
                                .mapToDouble(step -> expected[step])
                                .toArray(),
                        within(1e-9));
    }

    private double[] forecasts(String file) {
        Path model = folder.resolve("model.json");
        withInput(file, "fit forecaster - -o {}", model).ok();
        return Samples.csv(withInput(file, "predict {} -", model).ok())
                .column("sales_in_1")
                .numbers();
    }

    private static double value(int step) {
        return 10 * (step % 7) + NOISE.get(step, 0);
    }
}
