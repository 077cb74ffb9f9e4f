package dev.ansatz.cli;

import static dev.ansatz.cli.Shell.ansatz;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ansatz.core.data.DataSet;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.text.JsonReader;
import dev.ansatz.lvq.Glvq;
import dev.ansatz.report.Drawing;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    private static final String TABLE = """
            name,length,mass,kind
            p1,10,1000,=1+1
            p2,12,1400,=1+1
            p3,14,1200,=1+1
            p4,30,5000,-1
            p5,32,5600,-1
            p6,34,5300,-1
            """;

    @TempDir
    Path folder;

    private Path data;
    private Path model;

    @BeforeEach
    void writeData() throws IOException {
        data = Files.writeString(folder.resolve("data.csv"), TABLE);
        model = folder.resolve("model.json");
    }

    @Test
    void fitSavesAPipelineAndSaysWhatItAssumed() throws IOException {
        Shell.Outcome fit = ansatz("fit glvq {} -o {} --json --max-iterations 3 --tolerance 0", data, model);
        assertThat(fit.json().integer("iterations")).isEqualTo(3);
        assertThat(fit.json().flag("converged")).isFalse();
        assertThat(fit.json().number("seconds")).isPositive();
        assertThat(fit.json().number("objective"))
                .isEqualTo(
                        Models.load(model, Pipeline.class).report().objective().orElseThrow());
        assertThat(fit.err()).contains("the label is the last column, 'kind'", "'name' is set aside");
    }

    @Test
    void showGivesTheFilesOwnUnitsAndItsCsvIsAStart() throws IOException {
        ansatz("fit constrained-glvq {} --alpha 0 -o {}", data, model).ok();
        String csv = ansatz("show {} --csv", model).ok();
        LabeledData prototypes = Samples.csv(csv).labeled("label");
        assertThat(csv).startsWith("label,length,mass\n-1,").contains("\n'=1+1,");
        assertThat(Samples.flat(prototypes.features()))
                .containsExactly(new double[] {32, 5300, 12, 1200}, within(1e-9));
        assertThat(ansatz("show {}", model).ok()).containsPattern("mass +5300 +1200");

        Path start = Files.writeString(folder.resolve("start.csv"), csv + "-1,50,9000\n");
        ansatz("fit glvq {} --start {} --max-iterations 0 -o {}", data, start, model)
                .ok();
        assertThat(ansatz("show {}", model).ok()).containsPattern("mass +5300 +1200 +9000");
    }

    @Test
    void predictMatchesColumnsByNameAndKeepsTextAsText() {
        ansatz("fit knn {} --k 1 --id name -o {}", data, model).ok();
        String rows = "kind;MASS;Length;name\n?;5100,5;31;007\n?;1100;11;@x\n";
        assertThat(Shell.withInput(rows, "predict {} -", model).ok())
                .isEqualTo("name,prediction,score_-1,score_=1+1\n007,-1,1,0\n'@x,'=1+1,0,1\n");
    }

    @Test
    void predictTakesAModelThatJavaSavedWithoutAPipeline() {
        Models.save(
                Glvq.defaults()
                        .fit(Tables.read(data).withRole("name", Role.IGNORED).labeled("kind")),
                model);
        assertThat(Shell.withInput("mass,length\n5000,30\n", "predict {} -", model)
                        .ok())
                .contains("\n-1,");
    }

    @Test
    void evaluateScoresSpamAndSavesOutOfFoldPredictions() throws IOException {
        Path predictions = folder.resolve("folds.csv");
        Fields scores =
                ansatz("evaluate gmlvq spambase --json -o {}", predictions).json();
        assertThat(scores.number("accuracy")).isGreaterThan(0.91);
        assertThat(scores.number("sd")).isBetween(0.001, 0.02);
        assertThat(scores.number("baseline")).isEqualTo(2788 / 4601.0);

        Table saved = Tables.read(predictions);
        assertThat(saved.column("label").texts())
                .isEqualTo(DataSet.named("spambase").load().labels());
        assertThat(ConfusionMatrix.of(
                                saved.column("label").texts(),
                                saved.column("prediction").texts())
                        .accuracy())
                .isEqualTo(scores.number("accuracy"));
    }

    @Test
    void evaluateTakesATestFileInAnotherOrder() throws IOException {
        Path test = Files.writeString(folder.resolve("test.csv"), "KIND,mass,length\n-1,5000,30\n-1,1000,10\n,1,1\n");
        assertThat(ansatz("evaluate lda {} --test {}", data, test).ok())
                .containsPattern("accuracy +50.00 %")
                .containsPattern("-1 +1 +1 +50.00 %");
    }

    @Test
    void tuningReportsWhatEachFoldChose() throws IOException {
        Fields scores = ansatz("evaluate knn breast-cancer-wisconsin --tune k=600,5 --features"
                        + " pca:components=2 --folds 3 --repeats 2 --json")
                .json();
        assertThat(scores.children("chosen"))
                .hasSize(6)
                .allMatch(chosen -> chosen.text("k").equals("5"));
        assertThat(scores.number("auc")).isGreaterThan(0.95);
    }

    @Test
    void aGroupIsNoFeatureAndLimitsTheFolds() throws IOException {
        assertThat(ansatz("fit lda {} --group length --json", data).json().integer("features"))
                .isEqualTo(1);
        Shell.withInput("g,a,c\np,1,x\np,2,x\nq,5,y\nq,6,y\n", "evaluate lda - --group g --folds 3")
                .failed(1, "2 groups cannot fill 3 folds");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a b\na b\nc d\nc d\n",
                "species\na b\na b\nc d\nc d\n",
                "a b,a b,c d,c d\n",
                ",0\n0,a b\n1,a b\n2,c d\n3,c d\n"
            })
    void labelsMayComeFromASecondFile(String labels) throws IOException {
        Path rows = Files.writeString(folder.resolve("x.txt"), "1 5\n2 4\n9 1\n8 2\n");
        Path file = Files.writeString(folder.resolve("y.txt"), labels);
        Fields scores = ansatz(
                        "evaluate knn {} --k 1 --label {} --test {} --test-label {} --json", rows, file, rows, file)
                .json();
        assertThat(scores.texts("classes")).containsExactly("a b", "c d");
        assertThat(scores.number("accuracy")).isEqualTo(1);
        ansatz("fit knn {} --label {}", data, file).failed(1, "labels, but", "6 rows");
    }

    @Test
    void oneSeedGivesTheSameFileOnAnyThreadsAndAnotherSeedDoesNot() throws IOException {
        List<String> files = new ArrayList<>();
        for (String flags : List.of("--seed 5 --threads 1", "--seed 5 --threads 4", "--seed 6")) {
            ansatz("fit gmlvq spambase --prototypes 3 --max-iterations 10 -o {} " + flags, model)
                    .ok();
            files.add(Files.readString(model).replaceFirst("\"seed\".*", ""));
        }
        assertThat(files.get(0)).isEqualTo(files.get(1)).isNotEqualTo(files.get(2));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gmlvq tecator",
                "rslvq breast-cancer-wisconsin",
                "glvq {}",
                "glvq {}" + " --ignore mass",
                "lda tecator",
                "knn {}",
                "pca tecator"
            })
    void plotsAreRealImages(String fit) throws IOException {
        assumeTrue(Drawing.isPossible(), "this machine has no fonts");
        ansatz("fit -o {} " + fit, model, data).ok();
        ansatz("show {} --plot {}", model, folder.resolve("p.png")).ok();
        ansatz("show {} --plot {}", model, folder.resolve("p.svg")).ok();
        BufferedImage image = ImageIO.read(folder.resolve("p.png").toFile());
        assertThat(Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                        .anyMatch(pixel -> pixel == 0xFF0072B2))
                .as("a first series")
                .isTrue();
        assertThat(Files.readString(folder.resolve("p.svg"))).contains("<svg", "rgb(0,114,178)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "` ` | name a command",
                "fti glvq tecator | did you mean 'fit'?",
                "fit gmlvg tecator --rank 2 | did you mean 'gmlvq'?",
                "fit glvq tecator --prototype 2 | did you mean '--prototypes'?",
                "fit glvq tecator --alpha 2 | '--alpha' is not a flag here",
                "fit glvq | DATA",
                "fit glvq tecator --beta -1 | --beta: beta must be 0 or more",
                "fit glvq tecator --beta NaN | 'NaN' is not a number",
                "fit glvq tecator --scale nome | did you mean 'none'?",
                "fit glvq tecator --threads 0 | --threads",
                "fit glvq tecator --tune bta=1,2 | did you mean 'beta'?",
                "fit glvq tecator --features lda | makes no features",
                "evaluate glvq tecator --folds 1 | --folds",
                "evaluate glvq tecator --folds 3 --test tecator | --test",
                "show model.json --plot a.gif | .png, .svg or .pdf",
                "reproduce lqv | did you mean 'lvq'?"
            })
    void aWrongCallEndsWithStatusTwo(String command, String message) {
        ansatz(command).failed(2, message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "fit glvq absent.csv | absent.csv: no such file",
                "fit glvq tecatr | did you mean 'tecator'?",
                "fit glvq tecator --label clas | did you mean 'class'?",
                "fit glvq tecator --label fat | measurements",
                "fit glvq mnist | ansatz data fetch mnist",
                "fit glvq breast-cancer-wisconsin --missing refuse | line 25, column 'bare_nuclei'",
                "fit glvq tecator --prototypes high=2,lwo=1 | 'lwo'",
                "fit glvq tecator -o absent/model.json | does not exist",
                "evaluate pca tecator | predicts no classes",
                "predict absent.json tecator | no such file",
                "show pom.xml | not a model file"
            })
    void badInputEndsWithStatusOne(String command, String message) {
        ansatz(command).failed(1, message);
    }

    @Test
    void aFailureLeavesExistingFilesAsTheyWere() throws IOException {
        ansatz("fit glvq {} -o {}", data, model).ok();
        String before = Files.readString(model);
        Shell.withInput("a,b\n1,x\n2,x\n", "fit glvq - -o {}", model).failed(1, "at least two");
        ansatz("fit glvq {} -o {}", data, data).failed(1, "would replace an input");
        Shell.withInput("length,mass\n1,2\n1,heavy\n1,3\n", "predict {} - -o {}", model, data)
                .failed(1, "line 3, column 'mass'");
        assertThat(model).hasContent(before);
        assertThat(data).hasContent(TABLE);
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    void debugAddsTheStackTrace() {
        assertThat(ansatz("fit glvq absent.csv --debug").err()).contains("\tat dev.ansatz");
    }

    @Test
    void helpShowsAMethodsOwnFlagsWithTheirDefaults() {
        assertThat(ansatz("evaluate constrained-glvq --help").ok().replaceAll("\\s+", " "))
                .contains("--alpha=X", "(default: 15)", "--folds");
        assertThat(ansatz("list").ok()).contains("constrained-rslvq", "lvq-tecator", "spambase");
    }

    @Test
    void reproduceWritesItsPageAndItsFigures() throws IOException {
        assertThat(ansatz("reproduce lvq-tecator --quick --out {}", folder).ok())
                .contains("constrained-glvq, alpha 14.5");
        String array = Files.readString(folder.resolve("results.json"));
        List<Fields> rows = JsonReader.read(new ByteArrayInputStream(("{\"rows\":" + array + "}").getBytes(UTF_8)))
                .children("rows");
        assertThat(rows)
                .allSatisfy(row -> assertThat(row.entries())
                        .containsOnlyKeys(
                                "experiment", "id", "metric", "paper", "value", "sd", "runs", "data", "note"));
        assertThat(rows)
                .filteredOn(row -> row.has("paper") && row.number("paper") != row.number("value"))
                .isNotEmpty()
                .allMatch(row -> !row.text("note").isEmpty());
        assertThat(Files.readString(folder.resolve("index.html")))
                .contains("<table>")
                .doesNotContain("http");
    }
}
