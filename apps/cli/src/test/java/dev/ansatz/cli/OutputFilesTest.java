package dev.ansatz.cli;

import static dev.ansatz.cli.Shell.ansatz;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No command destroys a file by accident. What needs a real shell is in {@link SavingIT}. */
class OutputFilesTest {
    private static final String ROWS = "a,b\n1,x\n2,x\n5,y\n6,y\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fit lda tecator -o {}",
                "align tecator tecator -o {}",
                "faults fit tecator -o {}",
                "revenue fit cdnow -o {}",
                "simulate --example coincidence --save {}"
            })
    void aModelDoesNotReplaceADataFile(String command) throws IOException {
        Path data = Files.writeString(folder.resolve("other.json"), ROWS);

        ansatz(command, data).failed(1, "is no model file");

        assertThat(data).hasContent(ROWS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"model.json", "model.json.gz"})
    void aModelReplacesAnEmptyFileOrAModel(String name) throws IOException {
        Path model = Files.createFile(folder.resolve(name));

        ansatz("fit lda tecator -o {}", model).ok();
        ansatz("fit knn tecator -o {}", model).ok();

        assertThat(ansatz("show {}", model).ok()).startsWith("knn");
    }

    @Test
    void twoOutputsCannotShareAFileThatDoesNotExistYet() {
        Path model = folder.resolve("model.json");
        ansatz("fit lda tecator -o {}", model).ok();

        ansatz("predict {} tecator -o {} --plot {}", model, folder.resolve("x.svg"), folder.resolve("./x.svg"))
                .failed(2, "two outputs");
    }

    @Test
    void aFileNamedInsideAnOptionIsAnInputToo() throws IOException {
        Path start = Files.writeString(folder.resolve("start.csv"), "label,a\nx,1\ny,6\n");
        Path rows = Files.writeString(folder.resolve("rows.csv"), ROWS);

        ansatz("evaluate glvq {} --folds 2 --tune {} -o {}", rows, "start=" + start, start)
                .failed(1, "replace an input");
    }

    @Test
    void aCompanionDoesNotReplaceTheImageOfThePlan() throws IOException {
        Path plan = Files.writeString(folder.resolve("floor.yaml"), "image: map.pgm\nresolution: 0.1\n");
        Path image = Files.writeString(folder.resolve("map.pgm"), "mine");

        ansatz("occupancy robot.log --train likelihood --plan {} -o {}", plan, folder.resolve("map.png"))
                .failed(1, "replace an input");

        assertThat(image).hasContent("mine");
    }
}
