package dev.ansatz.cli;

import static dev.ansatz.cli.Shell.ansatz;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Folders, several files, and the formats that say more than a CSV file does. */
class SeveralFilesTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"time,level\n", ""})
    void eachFileIsASequenceThatItNames(String header) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        for (String name : List.of("runs/a.csv", "runs/b.csv")) {
            write(name, header + lines(40, step -> step + "," + (step / 20 * 9 + random.nextGaussian())));
        }
        Path model = folder.resolve("model.json");
        ansatz("fit hmm {} --states 2 -o {}", folder.resolve("runs"), model).ok();
        List<String> both = ansatz("predict {} {}", model, folder.resolve("runs"))
                .ok()
                .lines()
                .toList();
        List<String> second = ansatz("predict {} {}", model, folder.resolve("runs/b.csv"))
                .ok()
                .lines()
                .toList();
        assertThat(both.get(0)).isEqualTo("file," + second.get(0));
        assertThat(both.subList(41, 81))
                .isEqualTo(second.stream().skip(1).map(line -> "b.csv," + line).toList());
    }

    @Test
    void outOfFoldPredictionsNameFileAndLineAndReplaceNoInput() throws IOException {
        Path first = write("in/a.csv", "v,class\n" + lines(10, row -> 0.1 * (row * 7 % 10) + ",low"));
        Path second = write("in/b.csv", "class,v\n" + lines(10, row -> "high," + (5.05 + 0.1 * (row * 7 % 10))));
        Path output = folder.resolve("out.csv");
        ansatz("evaluate lda {} {} -o {}", first, second, output).ok();
        assertThat(Files.readAllLines(output).get(11))
                .startsWith(second + ",2,")
                .contains(",high,high,");
        ansatz("evaluate lda {} -o {}", first.getParent(), second).failed(1, "in a folder that is read");
    }

    @Test
    void aSeriesFileGivesItsLabelAndChannels() throws IOException {
        Path file = write(
                "two.ts",
                "@problemName two\n@classLabel true 0 1\n@data\n"
                        + lines(8, row -> {
                            String channel = IntStream.range(0, 30 + row)
                                    .mapToObj(step -> "" + Math.sin(row + step * (0.3 + row % 2)))
                                    .collect(Collectors.joining(","));
                            return channel + ":" + channel + ":" + row % 2;
                        }));
        assertThat(ansatz("fit model-space {} --json", file).ok()).containsPattern("\"channels\": ?\"2\"");
        ansatz("fit model-space {} --channels 3", file).failed(2, "has 2 channels");
    }

    @Test
    void aFolderOfJsonLinesIsTheSameLogAsOneCsvFile() throws IOException {
        write("log/1.jsonl", "{\"user\":\"A\",\"time\":\"2024-01-01\",\"event\":\"open\"}\n");
        write(
                "log/2.jsonl",
                "{\"user\":\"A\",\"time\":\"2024-01-02\",\"event\":\"buy\",\"props\":{\"paid\":4.99}}\n"
                        + "{\"user\":\"B\",\"time\":\"2024-01-09\",\"event\":\"open\",\"props\":{}}\n");
        Path csv = write(
                "log.csv",
                "user,time,event,props.paid\nA,2024-01-01,open,\nA,2024-01-02,buy,4.99\nB,2024-01-09,open,\n");
        String command = "revenue profiles {} --amount props.paid --observe 2d --horizon 5d";
        assertThat(ansatz(command, folder.resolve("log")).ok())
                .contains("4.99")
                .isEqualTo(ansatz(command, csv).ok());
    }

    @Test
    void imagesNeedLabelsAndKeepTheirShapeAtPrediction() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 12; i++) {
            BufferedImage image = new BufferedImage(4, 2, BufferedImage.TYPE_BYTE_GRAY);
            image.getRaster().setPixels(0, 0, 4, 2, random.ints(8, 0, 256).toArray());
            ImageIO.write(
                    image,
                    "png",
                    write((i < 6 ? "cats/" : "dogs/") + i + ".png", "").toFile());
        }
        Path tall = folder.resolve("tall.png");
        ImageIO.write(new BufferedImage(2, 4, BufferedImage.TYPE_BYTE_GRAY), "png", tall.toFile());
        Path cats = folder.resolve("cats");
        Path model = folder.resolve("model.json");
        ansatz("fit knn {} -o {}", cats, model).failed(1, "no labels");
        ansatz("fit knn {} {} --k 1 -o {}", cats, folder.resolve("dogs"), model).ok();
        assertThat(ansatz("predict {} {}", model, cats.resolve("0.png")).ok()).contains(",cats");
        ansatz("predict {} {}", model, tall).failed(1, "[4, 2]", "fitted on [2, 4]");
    }

    @Test
    void anOptionThatAFormatHasNoUseForIsRefusedUnlessItMayBeForAnotherFile() throws IOException {
        IntFunction<Double> value = row -> row % 2 * 5 + 0.1 * (row * 7 % 10);
        Path csv = write("a.csv", "title\nv,c\n" + lines(20, row -> value.apply(row) + ",k" + row % 2));
        Path json = write("b.json", lines(20, row -> "{\"v\":" + value.apply(row) + ",\"c\":\"k" + row % 2 + "\"}"));
        ansatz("evaluate lda {} --skip 1", json).failed(1, "--skip has no effect");
        ansatz("evaluate lda {} --sheet 2", csv).failed(1, "--sheet has no effect");
        for (String command : List.of("evaluate lda {} --test {} --skip 1", "evaluate lda {} {} --skip 1")) {
            Shell.Outcome outcome = ansatz(command, csv, json);
            outcome.ok();
            assertThat(outcome.err()).contains("--skip has no effect");
        }
    }
}
