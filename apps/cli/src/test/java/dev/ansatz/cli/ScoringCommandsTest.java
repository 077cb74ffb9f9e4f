package dev.ansatz.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The scores of regressors and of transformers, against values that follow from the data. */
class ScoringCommandsTest {
    @TempDir
    Path folder;

    @Test
    void outOfFoldPredictionsOfALineAreItsValuesInTheFilesOrder() throws IOException {
        Path line = table("line.csv", "name,x,y", 12, i -> "r" + i + "," + i * 5 % 12 + "," + (3 * (i * 5 % 12) + 1));
        Path saved = folder.resolve("predictions.csv");
        Shell.ansatz("evaluate ridge {} --id name --penalty 0 --folds 3 --repeats 2 -o {}", line, saved)
                .ok();
        Table rows = Tables.read(saved);
        assertThat(rows.names()).containsExactly("name", "line", "repeat", "fold", "label", "prediction");
        assertThat(rows.column("name").texts())
                .containsExactlyElementsOf(
                        IntStream.range(0, 24).mapToObj(i -> "r" + i % 12).toList());
        assertThat(rows.column("prediction").numbers())
                .containsExactly(rows.column("label").numbers(), within(1e-9));
        assertThat(rows.column("fold").texts()).filteredOn("2"::equals).hasSize(8);
    }

    @Test
    void aTestFileIsScoredAgainstTheTrainingMean() throws IOException {
        Path train = table("train.csv", "x,y", 5, i -> i + "," + 2 * i);
        Path test = table("test.csv", "y,x", 2, i -> (2 * i + 3) + "," + i);
        Fields scores = Shell.ansatz("evaluate ridge {} --penalty 0 --test {} --json", train, test)
                .json();
        // Each test value lies 3 above the line, and 1 from the training mean of 4.
        assertThat(scores.number("mse")).isCloseTo(9, within(1e-9));
        assertThat(scores.number("baseline")).isCloseTo(1, within(1e-9));
    }

    @Test
    void occlusionTakesAccuracyFromPerfectToChance() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        String header = String.join(",", Names.numbered(256)) + ",class";
        // One class is bright in its upper half, and the other in its lower half.
        IntFunction<String> image = i -> IntStream.range(0, 256)
                        .mapToObj(pixel -> (pixel / 128 == i % 2 ? 200 : 0) + random.nextInt(40) + ",")
                        .collect(Collectors.joining())
                + "ab".charAt(i % 2);
        Table scores = Samples.csv(Shell.ansatz(
                        "occlusion pca:components=2 {} {} --label class --levels 0,0.999",
                        table("train.csv", header, 40, image),
                        table("test.csv", header, 40, image))
                .ok());
        assertThat(scores.column("accuracy").number(0)).isEqualTo(1);
        assertThat(scores.column("accuracy").number(1)).isLessThan(0.75);
    }

    private Path table(String name, String header, int rows, IntFunction<String> row) throws IOException {
        return Files.write(
                folder.resolve(name),
                Stream.concat(Stream.of(header), IntStream.range(0, rows).mapToObj(row))
                        .toList());
    }
}
