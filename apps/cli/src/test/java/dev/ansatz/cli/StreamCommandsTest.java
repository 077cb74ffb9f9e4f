package dev.ansatz.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Statistics;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StreamCommandsTest {
    private static final double[] NOISE = Samples.normal(1000, 1, 1).column(0);

    private static final Path STORED = Path.of("src/test/resources/models/others");

    @TempDir
    Path folder;

    @Test
    void aTimeColumnLabelsTheVerdictsAndIsNoChannel() {
        Path model = folder.resolve("faults.json");
        IntFunction<String> row =
                step -> 10 * step + "," + (step == 700 ? "NA" : Math.sin(step / 3.0) + NOISE[step] / 20);
        Shell.withInput(csv("t,level", 0, 600, row), "faults fit - --window 30 -o {}", model)
                .ok();
        Table verdicts = Samples.csv(Shell.withInput(csv("t,level", 650, 950, row), "faults watch {} -", model)
                .ok());
        assertThat(verdicts.names()).containsExactly("t", "step", "score", "prediction");
        assertThat(verdicts.column("t").numbers()).startsWith(7800, 7900);
        assertThat(verdicts.column("prediction").texts()).containsOnly("inlier");
        assertThat(Shell.withInput("level\n0\n50\n", "faults watch {} -", model).ok())
                .startsWith("step,score,prediction\n2,")
                .endsWith(",outlier\n");
    }

    @Test
    void anAlarmAfterLostRowsNamesTheGap() {
        Path model = folder.resolve("faults.json");
        IntFunction<String> row = step -> 10 * step + "," + (Math.sin(step / 3.0) + NOISE[step] / 20);
        Shell.withInput(csv("t,level", 0, 600, row), "faults fit - --window 30 -o {}", model)
                .ok();
        String lost = csv("t,level", 600, 900, step -> row.apply(step < 800 ? step : step + 9));
        assertThat(Shell.withInput(lost, "faults watch {} -", model).err()).containsOnlyOnce("from '7990' to '8090'");
        String spike = csv("t,level", 600, 900, step -> step == 800 ? "8000,9" : row.apply(step));
        assertThat(Shell.withInput(spike, "faults watch {} -", model).err()).doesNotContain("jump");
    }

    @Test
    void datesLabelTheVerdictsAndADetectorStillWorks() throws IOException {
        Path normal = Files.writeString(
                folder.resolve("normal.csv"),
                csv("day,level", 0, 1000, step -> LocalDate.of(2020, 1, 1).plusDays(step) + "," + NOISE[step]));
        Path model = folder.resolve("faults.json");
        Shell.ansatz("faults fit {} --detector svdd:nu=0.05 -o {}", normal, model)
                .ok();
        assertThat(Shell.withInput("day,level\n\"May 1, 2024\",99\n", "faults watch {} -", model)
                        .ok())
                .startsWith("day,step,score,prediction\n\"May 1, 2024\",1,")
                .endsWith(",outlier\n");
    }

    @Test
    void aTrendIsForecastThoughItLooksLikeATime() throws IOException {
        Path model = folder.resolve("next.json");
        Shell.withInput(csv("v", 0, 200, Integer::toString), "fit forecaster - -o {}", model)
                .ok();
        Path later = Files.writeString(folder.resolve("later.csv"), csv("v", 0, 400, Integer::toString));
        assertThat(Samples.csv(Shell.ansatz("predict {} {}", model, later).ok())
                        .column("v_in_1")
                        .number(399))
                .isCloseTo(400, within(0.01));
    }

    @Test
    void evaluateShowsTheErrorBesideTheNaiveForecasts() throws IOException {
        // A sawtooth of 7 steps on a slope of 0.5: a season later it is 3.5 higher.
        Path file = Files.writeString(
                folder.resolve("sales.csv"),
                csv("sales", 0, 140, step -> Double.toString(0.5 * step + 10 * (step % 7))));
        for (String how : new String[] {"", " --test " + file}) {
            Fields score = Shell.ansatz("evaluate forecaster {} --horizon 2 --json" + how, file)
                    .json();
            assertThat(score.children("errors")).hasSize(2);
            assertThat(score.children("errors").get(0).number("season")).isEqualTo(7);
            assertThat(score.number("relativeError")).isLessThan(how.isEmpty() ? 0.05 : 0.6);
            assertThat(score.number("logLikelihood")).isFinite();
        }
        // Of every 7 changes, six are 10.5 and one is −59.5.
        assertThat(Shell.ansatz("evaluate forecaster {}", file).ok())
                .contains("in time order", "naive: last value 17.5, last season (7 steps) 3.5");
    }

    @Test
    void theLevelOfTheIntervalsIsAFlagAndEvaluateShowsTheirCoverage() throws IOException {
        Path file = Files.writeString(folder.resolve("noise.csv"), csv("v", 0, 1000, step -> "" + NOISE[step]));
        Path model = folder.resolve("next.json");
        Shell.ansatz("fit forecaster {} --level 0.5 -o {}", file, model).ok();

        // Half of a standard Gaussian lies within 0.674 of its mean, and 95 % within 1.96.
        Map.of("", 0.674, " --level 0.95", 1.96).forEach((flag, planted) -> {
            Table forecasts = Samples.csv(
                    Shell.ansatz("predict {} {}" + flag, model, file).ok());
            assertThat(forecasts.names()).containsExactly("v_in_1", "v_in_1_low", "v_in_1_high");
            assertThat(Statistics.median(forecasts.column("v_in_1_high").numbers()))
                    .isCloseTo(planted, within(0.15));
        });
        assertThat(Shell.ansatz("predict {} {} --level 0", model, file).ok()).startsWith("v_in_1\n");
        Shell.ansatz("predict {} {} --level 95", model, file).failed(2, "below 1");
        Shell.ansatz("predict {} {} --level 0.9", STORED.resolve("forecaster-format-2.json"), file)
                .failed(1, "fit it again");
        Shell.ansatz("predict {} {} --level 0.9", STORED.resolve("model-space.json"), file)
                .failed(2, "only for forecasters");
        assertThat(Shell.ansatz("evaluate forecaster {} --level 0.8 --json", file)
                        .json()
                        .number("coverage"))
                .isCloseTo(0.8, within(0.04));
    }

    @Test
    void ofManyChannelsThePlotsShowTheOneThatGoesWrong() throws IOException {
        Matrix noise = Samples.normal(1000, 6, 1);
        IntFunction<String> row = step -> LocalDate.of(2020, 1, 1).plusDays(step) + ","
                + IntStream.range(0, 6)
                        .mapToObj(j -> "" + noise.get(step, j) * (j == 5 && step > 800 ? 9 : 1))
                        .collect(Collectors.joining(","));
        Path normal = Files.writeString(folder.resolve("normal.csv"), csv("day,a,b,c,d,e,pump", 0, 500, row));
        Path all = Files.writeString(folder.resolve("all.csv"), csv("day,a,b,c,d,e,pump", 0, 1000, row));
        Path model = folder.resolve("model.json");
        Path plot = folder.resolve("plot.svg");

        Shell.ansatz("fit forecaster {} --units 5 -o {}", normal, model).ok();
        Shell.ansatz("predict {} {} --plot {}", model, all, plot).ok();
        assertThat(Files.readString(plot)).contains("pump, and the next step", "90 % interval", "2022");

        Shell.ansatz("faults fit {} -o {}", normal, model).ok();
        assertThat(Shell.ansatz("faults watch {} {} --plot {}", model, all, plot)
                        .ok())
                .isEqualTo(Shell.ansatz("faults watch {} {}", model, all).ok());
        assertThat(Files.readString(plot)).contains("pump, with the alarms that name it", "threshold", "2022");
    }

    private static String csv(String header, int first, int end, IntFunction<String> row) {
        return IntStream.range(first, end).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
    }

    @Test
    void anAlarmIsPrintedBeforeTheNextLineIsRead() {
        Path model = folder.resolve("faults.json");
        Shell.withInput(csv("level", 0, 600, step -> Double.toString(NOISE[step])), "faults fit - -o {}", model)
                .ok();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<String> printedWhenInputRanDry = new ArrayList<>();
        String lines = "level\n0\n50.5\n";
        InputStream pipe = new ByteArrayInputStream(lines.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                if (available() == 0) {
                    printedWhenInputRanDry.add(out.toString(UTF_8));
                }
                return super.read(buffer, offset, length);
            }
        };

        Ansatz.run(
                new Terminal(pipe, out, new PrintStream(OutputStream.nullOutputStream(), true, UTF_8), false),
                "faults",
                "watch",
                model.toString(),
                "-");

        assertThat(printedWhenInputRanDry.get(0))
                .startsWith("step,score,prediction\n2,")
                .endsWith(",outlier\n");
    }
}
