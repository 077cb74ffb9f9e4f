package dev.ansatz.cli;

import static dev.ansatz.cli.Shell.ansatz;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.report.Drawing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A model file holds only what prediction needs, and {@code fit} says when that includes rows. */
class ModelContentsTest {
    private static final int ROWS = 60;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "lda, false",
        "glvq, false",
        "gmlvq, false",
        "rslvq, false",
        "forest, false",
        "mlp, false",
        "ripper, false",
        "pca --components 2, false",
        "invariance --max-iterations 5, false",
        "knn, true",
        "cvdd, true",
        "svdd, true",
        "kernel-rslvq, true"
    })
    void noNameOrIdIsSaved(String method, boolean keepsRows) throws IOException {
        Path model = folder.resolve("model.json");

        Shell.Outcome fit = ansatz("fit " + method + " {} --id mrn --label class -o {}", records(), model);

        fit.ok();
        assertThat(Files.readString(model)).doesNotContain("secret");
        assertThat(fit.err().contains("the model file holds")).isEqualTo(keepsRows);
    }

    @Test
    void aPlotShowsRowsOnlyFromAFile() throws IOException {
        assumeTrue(Drawing.isPossible());
        Path model = folder.resolve("model.json");
        Path plot = folder.resolve("plot.svg");
        ansatz("fit glvq {} -o {}", records(), model).ok();

        ansatz("show {} --plot {}", model, plot).ok();
        int withSummaries = shapesIn(plot);
        ansatz("show {} --plot {} --data {}", model, plot, records()).ok();

        // The two ellipses give way to a dot for each row.
        assertThat(shapesIn(plot)).isGreaterThanOrEqualTo(withSummaries + ROWS / 2);
    }

    private static int shapesIn(Path svg) throws IOException {
        return Files.readString(svg).split("<(circle|ellipse)\\b", -1).length;
    }

    private Path records() throws IOException {
        Matrix noise = Samples.normal(ROWS, 2, 1);
        String rows = IntStream.range(0, ROWS)
                .mapToObj(row -> String.join(
                        ",",
                        "secret-name-" + row,
                        "secret" + row % 55 + "@example.org",
                        "secret-mrn-" + row,
                        Double.toString(50_000 + 9000 * noise.get(row, 0)),
                        Double.toString(22 + noise.get(row, 1) + 2 * (row % 2)),
                        row % 2 == 0 ? "no\n" : "yes\n"))
                .collect(Collectors.joining());
        return Files.writeString(folder.resolve("records.csv"), "name,email,mrn,salary,bmi,class\n" + rows);
    }
}
