package dev.ansatz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SeriesAndMapCommandsTest {
    @TempDir
    Path folder;

    @Test
    void seriesMayDifferInLengthWithinAndBetweenFiles() throws IOException {
        Path train = Files.writeString(folder.resolve("train.tsv"), series(40, 1));
        Path test = Files.writeString(folder.resolve("test.tsv"), series(90, 2));
        assertThat(Shell.ansatz("evaluate model-space {} --label 1 --test {} --json", train, test)
                        .json()
                        .number("accuracy"))
                .isEqualTo(1);
        assertThat(Shell.ansatz(
                                "evaluate cvdd {} --label 1 --normal 0 --features"
                                        + " reservoir:horizons=1:distance=sampled --json",
                                train)
                        .json()
                        .number("auc"))
                .isGreaterThan(0.95);
        Path model = folder.resolve("model.json");
        Shell.ansatz("fit model-space {} --label 1 -o {}", train, model).ok();
        assertThat(Samples.csv(Shell.ansatz("predict {} {} --label 1", model, test)
                                .ok())
                        .column("prediction")
                        .texts())
                .startsWith("0", "1", "0", "1");
        assertThat(Shell.ansatz("predict {} {}", model, test).err()).contains("name a label with --label");
        Shell.ansatz("fit model-space {} --label 1 --scale standard", train).failed(1, "leave out --scale");
    }

    @Test
    void detectorsServeAsFeaturesAndNmfKeepsGaps() throws IOException {
        Shell.Outcome outcome = Shell.ansatz(
                "evaluate lda breast-cancer-wisconsin --features nmfsc:components=4:sparseness=0.3 --json");
        assertThat(outcome.json().number("accuracy")).isGreaterThan(0.93);
        assertThat(outcome.err()).doesNotContain("filled");
        Shell.ansatz("fit pcbc tecator --scale standard").failed(1, "negative", "--split-signs");
        Shell.ansatz("occlusion lda tecator tecator").failed(2, "no transformer");
    }

    @Test
    void aWindowIsJudgedBeforeTheStreamGoesOn() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        DoubleFunction<String> steps = memory -> DoubleStream.iterate(0, last -> memory * last + random.nextGaussian())
                .limit(3000)
                .mapToObj(value -> value + "\n")
                .collect(Collectors.joining());
        Path model = folder.resolve("faults.json");
        Shell.withInput("level\n" + steps.apply(0.8), "faults fit - --window 100 -o {}", model)
                .ok();
        assertThat(Samples.csv(Shell.withInput("level\n" + steps.apply(-0.5), "faults watch {} -", model)
                                .ok())
                        .column("prediction")
                        .texts())
                .containsOnly("outlier");

        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<String> printedWhenAskedForMore = new ArrayList<>();
        byte[] firstWindow = ("level\n" + "1.5\n".repeat(201)).getBytes(StandardCharsets.UTF_8);
        InputStream pausing = new SequenceInputStream(new ByteArrayInputStream(firstWindow), new InputStream() {
            @Override
            public int read() {
                printedWhenAskedForMore.add(out.toString(StandardCharsets.UTF_8));
                return -1;
            }
        });
        Ansatz.run(
                new Terminal(pausing, out, new PrintStream(new ByteArrayOutputStream()), false),
                "faults",
                "watch",
                model.toString(),
                "-");
        assertThat(printedWhenAskedForMore).singleElement().asString().contains("\n201,");
    }

    @Test
    void aLogBecomesAPictureAndARosMap() throws IOException {
        Path log = Files.writeString(
                folder.resolve("robot.log"), "FLASER 3 1.05 2.05 1.05 0 0 0 0 0 0 1 host 1\n".repeat(20));
        Fields figures = Shell.ansatz("occupancy {} -o {} --model hand-rule --json", log, folder.resolve("map.png"))
                .json();
        assertThat(Stream.of("scans", "width", "occupied", "dynamic").map(figures::integer))
                .containsExactly(20, 21, 3, 0);
        assertThat(ImageIO.read(folder.resolve("map.png").toFile()).getWidth() % 21)
                .isZero();
        assertThat(folder.resolve("map.yaml")).content().contains("image: map.pgm", "origin: [0.0, -1.1, 0.0]");
        Shell.ansatz(
                        "occupancy {} -o {} --train counts-network --plan {}",
                        log,
                        folder.resolve("map.png"),
                        folder.resolve("map.yaml"))
                .failed(1, "replace an input");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aLogFromAPipeTrainsOnItsOwnLaser() throws IOException, InterruptedException {
        Path log = Files.write(
                folder.resolve("robot.log"),
                IntStream.range(0, 20)
                        .mapToObj(time -> "FLASER 5 2 2.8 2 2.8 2 0 0 0 0 0 0 " + time + " host 0")
                        .toList());
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        Process writer = new ProcessBuilder("cp", log.toString(), pipe.toString()).start();
        try {
            for (Path source : List.of(pipe, log)) {
                Shell.ansatz(
                                "occupancy {} -o {} --train likelihood --save {}",
                                source,
                                Path.of(source + ".png"),
                                Path.of(source + ".json"))
                        .ok();
            }
        } finally {
            writer.destroy();
        }
        assertThat(Path.of(pipe + ".json")).hasSameTextualContentAs(Path.of(log + ".json"));
        assertThat(Path.of(pipe + ".pgm")).hasSameBinaryContentAs(Path.of(log + ".pgm"));
    }

    /** The class comes first, and says whether a step tends to follow the last or to swing back. */
    private static String series(int shortest, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return IntStream.range(0, 30)
                .mapToObj(row -> DoubleStream.iterate(
                                0.5, last -> (row % 2 == 0 ? 0.8 : -0.8) * last + random.nextGaussian())
                        .limit(shortest + random.nextInt(30))
                        .mapToObj(Double::toString)
                        .collect(Collectors.joining("\t", row % 2 + "\t", "\n")))
                .collect(Collectors.joining());
    }
}
