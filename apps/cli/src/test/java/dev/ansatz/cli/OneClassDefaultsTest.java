package dev.ansatz.cli;

import static dev.ansatz.cli.Shell.ansatz;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user gets from the methods with core sets, with no flags. */
class OneClassDefaultsTest {
    private static final Matrix NOISE = Samples.normal(199, 2, 1);

    @TempDir
    Path folder;

    private Path model = Path.of("");

    @BeforeEach
    void nameTheModel() {
        model = folder.resolve("m.json");
    }

    @Test
    void fitStatesTheRateOfFalseAlarms() throws IOException {
        Path data = file("u,v", OneClassDefaultsTest::numbers);
        // The fourth highest of 199 held-out scores leaves 4 of 200 ranks above it.
        assertThat(ansatz("fit cvdd {} --json", data).json().number("falseAlarmRate"))
                .isEqualTo(0.02);
        assertThat(ansatz("fit cvdd {}", data).ok())
                .contains("about 2 % of new normal rows")
                .doesNotContain("0.00 %");
    }

    @Test
    void aRowWithNoValuesGetsNoVerdict() throws IOException {
        ansatz("fit cvdd {} -o {}", file("u,v", OneClassDefaultsTest::numbers), model)
                .ok();
        assertThat(Shell.withInput("u,v\n0,0\nNA,NA\nNA,50\n", "predict {} -", model)
                        .ok())
                .matches("prediction,score\ninlier,-.*\n,\noutlier,.*\n");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8})
    void wildValuesDoNotBlindTheirColumn(int count) throws IOException {
        Path data = file("u,v", row -> row < count ? 123_457 * (row + 1) + ",0" : numbers(row));
        ansatz("fit cvdd {} -o {}", data, model).ok();
        assertThat(predict("u,v\n0,0\n8,0\n5000,0\n").column("prediction").texts())
                .containsExactly("inlier", "outlier", "outlier");
    }

    @Test
    void evaluatePassesOverARowWithNoValues() throws IOException {
        Path data = file(
                "u,v,class",
                row -> row == 7 ? "NA,NA,bad" : row % 9 == 0 ? "30," + row + ",bad" : numbers(row) + ",good");
        assertThat(ansatz("evaluate cvdd {} --normal good --json", data).json().number("auc"))
                .isEqualTo(1);
    }

    @Test
    void aNewCategoryIsAnOutlierUnlessTrainingHadManyRareOnes() throws IOException {
        Path data = file(
                "protocol,host,size",
                row -> (row % 2 == 0 ? "tcp" : "udp") + ",h" + (row < 20 ? row : 0) + "," + NOISE.get(row, 0));
        ansatz("fit cvdd {} -o {}", data, model).ok();
        assertThat(predict("protocol,host,size\nicmp,h0,0\nTCP,h0,0\nudp,new,0\n")
                        .column("prediction")
                        .texts())
                .containsExactly("outlier", "inlier", "inlier");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cvdd", "svdd", "kernel-rslvq"})
    void theFileHoldsNoIdsAndFitSaysThatItHoldsRows(String method) throws IOException {
        Path data = file("mrn,u,v,class", row -> "MRN-" + row + "," + numbers(row) + "," + (NOISE.get(row, 0) > 0));
        assertThat(ansatz("fit " + method + " {} --id mrn --label class -o {}", data, model)
                        .err())
                .containsPattern("holds \\d+ training rows");
        assertThat(Files.readString(model)).doesNotContain("MRN-", "exhibit");
        assertThat(ansatz("show {} --data {} --id mrn", model, data).ok()).contains("MRN-");
    }

    private Table predict(String rows) {
        return Samples.csv(Shell.withInput(rows, "predict {} -", model).ok());
    }

    private Path file(String header, IntFunction<String> line) throws IOException {
        return Files.writeString(
                folder.resolve("rows.csv"),
                IntStream.range(0, NOISE.rows()).mapToObj(line).collect(Collectors.joining("\n", header + "\n", "\n")));
    }

    private static String numbers(int row) {
        return NOISE.get(row, 0) + "," + NOISE.get(row, 1);
    }
}
