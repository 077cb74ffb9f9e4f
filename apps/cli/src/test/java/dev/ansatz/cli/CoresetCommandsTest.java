package dev.ansatz.cli;

import static dev.ansatz.cli.Shell.ansatz;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.kernel.Kernels;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.Seeds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoresetCommandsTest {
    @TempDir
    Path folder;

    @Test
    void scoresADetectorThatSawOnlyTheNormalClass() throws IOException {
        Path predictions = folder.resolve("p.csv");
        Fields scores = ansatz(
                        "evaluate cvdd breast-cancer-wisconsin --normal benign --nu 0.05 --tune"
                                + " sigma=1e12,4 --json -o {}",
                        predictions)
                .json();
        assertThat(scores.number("auc")).isGreaterThan(0.97);
        assertThat(scores.children("chosen"))
                .allMatch(choice -> choice.text("sigma").equals("4"));
        assertThat(Tables.read(predictions).names()).endsWith("label", "prediction", "score");
        assertThat(ansatz("fit svdd breast-cancer-wisconsin --normal benign --json")
                        .json()
                        .integer("rows"))
                .isEqualTo(458);
        ansatz("evaluate cvdd breast-cancer-wisconsin").failed(2, "--normal");
        ansatz("evaluate cvdd breast-cancer-wisconsin --normal bening").failed(1, "did you mean 'benign'");
        ansatz("evaluate lda breast-cancer-wisconsin --normal benign").failed(2, "outlier detectors");
    }

    @Test
    void sentinelValuesDoNotBlindTheirColumn() throws IOException {
        Path data = folder.resolve("rows.csv");
        Matrix rows = Samples.normal(500, 2, 1);
        Tables.write(
                Table.of(
                        Column.ofNumbers(
                                "a",
                                IntStream.range(0, 500)
                                        .mapToDouble(row -> row % 50 == 0 ? -9999 : rows.get(row, 0))
                                        .toArray()),
                        Column.ofNumbers("b", rows.column(1))),
                data);
        ansatz("fit cvdd {} --nu 0.05 -o {}", data, folder.resolve("m.json")).ok();
        assertThat(Shell.withInput("a,b\n10,0\n", "predict {} -", folder.resolve("m.json"))
                        .ok())
                .contains("outlier");
    }

    @Test
    void takesRepeatedKnowledgeAndAMovedThreshold() throws IOException {
        Path data = folder.resolve("rows.csv");
        Path model = folder.resolve("m.json");
        Matrix rows = Samples.normal(200, 2, 1);
        Tables.write(Table.of(Column.ofNumbers("t:1", rows.column(0)), Column.ofNumbers("b", rows.column(1))), data);
        Fields fit = ansatz("fit cvdd {} --rises t:1:8 --rises b:6 --range b:-1.. -o {} --json", data, model)
                .json();
        assertThat(fit.child("options").text("rises")).isEqualTo("t:1:8,b:6");
        String probes = "t:1,b\n7,0\n0,5.5\n-5,0\n0,-1.1\n";
        assertThat(Samples.csv(Shell.withInput(probes, "predict {} -", model).ok())
                        .column("prediction")
                        .texts())
                .containsExactly("inlier", "inlier", "outlier", "outlier");
        assertThat(Samples.csv(Shell.withInput(probes, "predict {} - --threshold 1000", model)
                                .ok())
                        .column("prediction")
                        .texts())
                .containsExactly("inlier", "inlier", "inlier", "outlier");
        assertThat(ansatz("show {}", model).ok()).contains("'b' may rise as far as 6");
        ansatz("fit cvdd {} --rises b:6 --trends knots -o {}", data, model).ok();
        assertThat(ansatz("show {} --csv --data {}", model, data).ok()).contains("knot: b rises", "line ");
        ansatz("fit cvdd {} --rises b", data).failed(2, "COLUMN:LIMIT");
    }

    @Test
    void namesTheItemsOfAProximityMatrixWhoseRowsAreInAnotherOrder() throws IOException {
        Path data = folder.resolve("distances.csv");
        Path model = folder.resolve("m.json");
        LabeledData items = Samples.blobs(40, 2, 2, 6, 1);
        Matrix similarities = Kernels.rbfSigma(3).gram(items.features());
        List<String> names =
                IntStream.range(0, 40).mapToObj(item -> "protein" + item).toList();
        Table square = Table.ofRows("name", names, names, similarities);
        Table labelled =
                Table.of(Stream.concat(square.columns().stream(), Stream.of(Column.ofText("family", items.labels())))
                        .toList());
        Tables.write(labelled.selectRows(Seeds.permutation(40, new SplittableRandom(1))), data);
        assertThat(ansatz("evaluate kernel-rslvq {} --kernel precomputed --id name --json", data)
                        .json()
                        .number("accuracy"))
                .isEqualTo(1);
        ansatz("fit kernel-rslvq {} --kernel precomputed --id name -o {}", data, model)
                .ok();
        assertThat(ansatz("show {}", model).ok()).containsPattern("protein\\d+ \\(");
        ansatz("fit kernel-rslvq {} --kernel precomputed --id name --scale standard", data)
                .failed(1, "--scale");
        ansatz("fit kernel-rslvq {} --kernel precomputed --ignore 1", data).ok();
        Tables.write(
                labelled.withColumns(labelled.columns().subList(1, 42))
                        .selectRows(Seeds.permutation(40, new SplittableRandom(1))),
                data);
        ansatz("fit kernel-rslvq {} --kernel precomputed", data).failed(1, "same order");
        ansatz("fit kernel-rslvq spambase --kernel precomputed").failed(1, "must be square");
    }
}
