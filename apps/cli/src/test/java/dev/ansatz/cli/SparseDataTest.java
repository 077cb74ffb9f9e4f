package dev.ansatz.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Knn;
import dev.ansatz.core.baseline.Lda;
import dev.ansatz.core.baseline.Pca;
import dev.ansatz.core.baseline.PcaModel;
import dev.ansatz.core.baseline.Ridge;
import dev.ansatz.core.baseline.RidgeModel;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.model.Preprocessor;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.coreset.Cvdd;
import dev.ansatz.coreset.OneClassModel;
import dev.ansatz.coreset.Svdd;
import dev.ansatz.coreset.Trends;
import dev.ansatz.lvq.Glvq;
import dev.ansatz.lvq.Gmlvq;
import dev.ansatz.lvq.LvqModel;
import dev.ansatz.lvq.Rslvq;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sparse rows give the models of the same rows with their zeros, and never need room for those. */
class SparseDataTest {
    private static final Run RUN = Run.defaults();
    private static final Matrix SPARSE = documents(150, 90, 0);
    private static final Matrix DENSE = Matrix.of(SPARSE.toArray());
    private static final Matrix UNSEEN = documents(30, 90, 1);

    @TempDir
    Path folder;

    /** Row i has the class i mod 3. Half of its words come from ten of that class's own, and the others from all. */
    private static Matrix documents(int rows, int words, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int[][] indices = new int[rows][];
        double[][] counts = new double[rows][];
        for (int row = 0; row < rows; row++) {
            int own = 10 * (row % 3);
            indices[row] = IntStream.concat(random.ints(6, own, own + 10), random.ints(6, 0, words))
                    .distinct()
                    .toArray();
            counts[row] =
                    random.ints(indices[row].length, 1, 4).asDoubleStream().toArray();
        }
        return Matrix.ofSparse(words, indices, counts);
    }

    private static List<String> labels(int rows) {
        return IntStream.range(0, rows).mapToObj(row -> "" + row % 3).toList();
    }

    private static double[] entries(Matrix matrix) {
        return matrix.view().values();
    }

    private Path libsvm(String name, Matrix rows) throws IOException {
        List<String> lines = IntStream.range(0, rows.rows())
                .mapToObj(row -> row % 3
                        + Arrays.stream(rows.selectRows(row).sparseView().indices())
                                .mapToObj(j -> " " + (j + 1) + ":" + rows.get(row, j))
                                .collect(Collectors.joining()))
                .toList();
        return Files.write(folder.resolve(name), lines);
    }

    @Test
    void aSparseMatrixHasTheEntriesThatItWasGiven() {
        Matrix sparse = Matrix.ofSparse(3, new int[][] {{2, 0}, {}, {1, 2}}, new double[][] {{5, 4}, {}, {0, -1}});
        Matrix dense = Matrix.of(new double[][] {{4, 0, 5}, {0, 0, 0}, {0, 0, -1}});
        assertThat(sparse).isEqualTo(dense).hasSameHashCodeAs(dense);
        assertThat(sparse.transposed()).isEqualTo(dense.transposed());
        assertThat(sparse.times(dense)).isEqualTo(dense.times(dense));
        Table selected = Table.of(sparse).selectRows(2, 0, 2);
        assertThat(selected.isSparse()).isTrue();
        assertThat(selected.unlabeled().features()).isEqualTo(dense.selectRows(2, 0, 2));
        assertThatThrownBy(() -> Matrix.ofSparse(3, new int[][] {{1, 1}}, new double[][] {{1, 2}}))
                .hasMessageContaining("row 1 has the index 1");
        assertThatThrownBy(() -> UnlabeledData.of(Matrix.ofSparse(
                        3, new int[][] {{0}, {}, {1}}, new double[][] {{1}, {}, {Double.NaN}})))
                .hasMessageContaining("row 3, column 'x2'");
    }

    /** The values are those of the example in scikit-learn's guide to its TfidfTransformer. */
    @Test
    void tfIdfGivesTheReferenceValues() {
        Table counts =
                Table.of(Matrix.of(new double[][] {{3, 0, 1}, {2, 0, 0}, {3, 0, 0}, {4, 0, 0}, {3, 2, 0}, {3, 0, 2}}));
        Matrix weighted = Preprocessor.of(Input.UNLABELED)
                .withScaling(Scaling.TF_IDF)
                .fit(counts, RUN)
                .apply(counts, RUN)
                .features();
        assertThat(weighted.row(0)).containsExactly(new double[] {0.85151335, 0, 0.52433293}, within(1e-8));
        assertThat(weighted.row(4)).containsExactly(new double[] {0.55422893, 0.83236428, 0}, within(1e-8));
    }

    static Stream<Trainer<LabeledData, ? extends VectorClassifier>> classifiers() {
        return Stream.of(
                Lda.defaults().withShrinkage(0.5),
                Glvq.defaults().withMaxIterations(15),
                Glvq.defaults().withMaxIterations(15).withBalancedClasses(true),
                Rslvq.defaults().withPenalty(0).withMaxIterations(8),
                Rslvq.defaults().withPenalty(0.3).withMaxIterations(8));
    }

    @ParameterizedTest
    @MethodSource("classifiers")
    void aClassifierScoresAsOnDenseRows(Trainer<LabeledData, ? extends VectorClassifier> trainer) {
        VectorClassifier sparse = trainer.fit(LabeledData.of(SPARSE, labels(150)));
        VectorClassifier dense = trainer.fit(LabeledData.of(DENSE, labels(150)));
        assertThat(entries(sparse.scores(UNSEEN)))
                .containsExactly(entries(dense.scores(Matrix.of(UNSEEN.toArray()))), within(1e-4));
    }

    @Test
    void ridgeHasTheWeightsOfDenseRowsAndFindsAPlantedFunction() {
        double[] targets = IntStream.range(0, 150)
                .mapToDouble(row -> 7 + 2 * DENSE.get(row, 3) - DENSE.get(row, 15))
                .toArray();
        RidgeModel sparse = Ridge.defaults().withPenalty(3).fit(RegressionData.of(UnlabeledData.of(SPARSE), targets));
        RidgeModel dense = Ridge.defaults().withPenalty(3).fit(RegressionData.of(UnlabeledData.of(DENSE), targets));
        assertThat(sparse.weights()).containsExactly(dense.weights(), within(1e-4));
        assertThat(sparse.predict(UNSEEN, RUN)).containsExactly(dense.predict(UNSEEN, RUN), within(1e-3));
        RidgeModel chosen = Ridge.defaults().fit(RegressionData.of(UnlabeledData.of(SPARSE), targets));
        assertThat(new double[] {chosen.intercept(), chosen.weights()[3], chosen.weights()[15]})
                .containsExactly(new double[] {7, 2, -1}, within(0.01));
    }

    @Test
    void theLeadingComponentsAreThoseOfDenseRows() {
        PcaModel sparse = Pca.defaults().withComponents(2).fit(UnlabeledData.of(SPARSE));
        PcaModel dense = Pca.defaults().withComponents(2).fit(UnlabeledData.of(DENSE));
        assertThat(sparse.varianceShares()).containsExactly(dense.varianceShares(), within(1e-6));
        assertThat(entries(sparse.transform(UNSEEN, RUN)))
                .containsExactly(entries(dense.transform(UNSEEN, RUN)), within(1e-2));
    }

    @Test
    void gmlvqSaysWhereItLearnsAndFindsTheWordsOfTheClasses() {
        LvqModel model = Gmlvq.defaults().fit(LabeledData.of(SPARSE, labels(150)));
        assertThat(model.report().notices()).anyMatch(notice -> notice.contains("within the 2 directions"));
        List<String> predicted = model.predict(UNSEEN);
        assertThat(IntStream.range(0, 30).filter(row -> predicted.get(row).equals("" + row % 3)))
                .hasSizeGreaterThan(27);
        assertThat(Arrays.stream(model.relevances().orElseThrow(), 0, 30).sum()).isGreaterThan(0.6);
        assertThat(entries(model.scores(UNSEEN)))
                .containsExactly(entries(model.scores(Matrix.of(UNSEEN.toArray()))), within(1e-9));
    }

    @Test
    void svddHasTheNormalityOfDenseRows() {
        Svdd trainer = Svdd.defaults().withTolerance(1e-9);
        OneClassModel sparse = trainer.fit(UnlabeledData.of(SPARSE));
        OneClassModel dense = trainer.fit(UnlabeledData.of(DENSE));
        assertThat(sparse.sigma()).isCloseTo(dense.sigma(), within(1e-12));
        assertThat(sparse.rho()).isCloseTo(dense.rho(), within(1e-9));
        double shift = dense.logLevel() - sparse.logLevel();
        assertThat(Arrays.stream(sparse.scores(UNSEEN))
                        .map(score -> score + shift)
                        .toArray())
                .containsExactly(dense.scores(UNSEEN), within(1e-6));
    }

    @Test
    void cvddKeepsItsRateOfFalseAlarms() {
        Pipeline pipeline = PipelineTrainer.of(Input.UNLABELED, Cvdd.defaults().withFalseAlarms(0.1))
                .fit(Table.of(documents(400, 2000, 2)));
        List<String> verdicts = pipeline.predict(Table.of(documents(2000, 2000, 3)))
                .column("prediction")
                .texts();
        assertThat(verdicts.stream().filter("outlier"::equals).count()).isBetween(120L, 300L);
    }

    @Test
    void aFileGivesTheModelOfItsDenseTable() throws IOException {
        Table sparse = Tables.read(libsvm("rows.svm", documents(60, 1100, 4))).withLabel("label");
        Tables.write(sparse, folder.resolve("rows.csv"));
        Table dense = Tables.read(folder.resolve("rows.csv")).withLabel("label");
        assertThat(sparse.isSparse()).isTrue();
        assertThat(dense.isSparse()).isFalse();
        PipelineTrainer glvq = PipelineTrainer.of(Glvq.defaults().withMaxIterations(5));
        assertThat(glvq.fit(sparse).predict(sparse).column("score_1").numbers())
                .containsExactly(
                        glvq.withScaling(Scaling.TF_IDF)
                                .fit(dense)
                                .predict(dense)
                                .column("score_1")
                                .numbers(),
                        within(1e-8));
        PipelineTrainer knn = PipelineTrainer.of(Knn.defaults());
        assertThat(knn.fit(sparse).predict(sparse).column("score_1").numbers())
                .containsExactly(knn.fit(dense).predict(dense).column("score_1").numbers());
    }

    @ParameterizedTest
    @ValueSource(strings = {"lda", "glvq --prototypes 2", "gmlvq", "rslvq", "knn --features pca"})
    void theCommandFitsSavesShowsAndPredicts(String method) throws IOException {
        Path model = folder.resolve("model.json");
        Shell.ansatz("fit " + method + " {} -o {}", libsvm("train.svm", documents(150, 1500, 5)), model)
                .ok();
        Table predictions = Samples.csv(Shell.ansatz("predict {} {}", model, libsvm("test.svm", documents(30, 1500, 6)))
                .ok());
        assertThat(predictions.column("prediction").texts()).isEqualTo(labels(30));
        assertThat(Shell.ansatz("show {}", model).ok()).contains("tf-idf");
    }

    @Test
    void showSaysWhenItsValuesAreTfIdfWeights() throws IOException {
        Path model = folder.resolve("model.json");
        Path train = libsvm("train.svm", documents(30, 1100, 5));
        Shell.ansatz("fit glvq {} -o {}", train, model).ok();
        assertThat(Shell.ansatz("show {}", model).err()).contains("not to the file's units");
        assertThat(Shell.ansatz("show {} --csv", model).err()).contains("not to the file's units");
        Shell.ansatz("fit glvq {} --scale none -o {}", train, model).ok();
        assertThat(Shell.ansatz("show {}", model).err()).doesNotContain("tf-idf");
    }

    @ParameterizedTest
    @ValueSource(strings = {"glvq", "lda --features pca:components=5", "cvdd"})
    void contributionsAreTracedThroughTfIdfButChangesAreNot(String method) throws IOException {
        Path model = folder.resolve("model.json");
        Shell.ansatz("fit " + method + " {} -o {}", libsvm("train.svm", documents(30, 1100, 5)), model)
                .ok();
        Shell.Outcome outcome =
                Shell.ansatz("predict {} {} --explain", model, libsvm("test.svm", documents(3, 900, 6)));
        Table explained = Samples.csv(outcome.ok());
        assertThat(explained.names()).contains("contribution_x1").noneMatch(name -> name.startsWith("change"));
        assertThat(outcome.err()).doesNotContain("transformer");
        assertThat(outcome.err().contains("turned back into counts")).isEqualTo(method.equals("glvq"));
        if (method.startsWith("lda")) {
            double odds = explained
                            .column("score_" + explained.column("prediction").text(0))
                            .number(0)
                    / explained
                            .column("score_" + explained.column("rival").text(0))
                            .number(0);
            assertThat(explained.column("margin").number(0)).isCloseTo(Math.log(odds), within(1e-6));
        }
    }

    @Test
    void explainingBeginsOnAFileThatNoMatrixCouldHold() throws IOException {
        Path model = folder.resolve("model.json");
        Shell.ansatz("fit lda {} -o {}", libsvm("train.svm", documents(30, 20_000, 5)), model)
                .ok();
        Path rows = Files.write(folder.resolve("test.svm"), Collections.nCopies(120_000, "0 1:1"));
        StringBuilder printed = new StringBuilder();
        OutputStream head = new OutputStream() {
            @Override
            public void write(int character) throws IOException {
                if (printed.append((char) character).length() > 200) {
                    throw new IOException("Broken pipe");
                }
            }
        };
        PrintStream err = new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8);
        Terminal terminal = new Terminal(InputStream.nullInputStream(), head, err, false);
        Ansatz.run(terminal, new String[] {"predict", model.toString(), rows.toString(), "--explain"});
        assertThat(printed).contains("contribution_x1");
    }

    @Test
    void aDetectorRefusesKnots() {
        assertThatThrownBy(() -> Cvdd.defaults().withTrends(Trends.KNOTS).fit(UnlabeledData.of(SPARSE)))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("trends");
    }

    @Test
    void aDetectorDoesNotLearnFromTheLabelsOfAFile() throws IOException {
        Table table = Tables.read(libsvm("rows.svm", documents(30, 1100, 4)));
        assertThat(PipelineTrainer.of(Input.UNLABELED, Cvdd.defaults())
                        .fit(table)
                        .featureNames())
                .contains("x1")
                .doesNotContain("label");
    }

    @Test
    void rowsThatNoMatrixCouldHoldAreLearnedOrRefusedByName() {
        Matrix rows = documents(45_000, 50_000, 7);
        LabeledData data = LabeledData.of(rows, labels(rows.rows()));
        assertThat(Lda.defaults().fit(data).predict(documents(30, 50_000, 8))).isEqualTo(labels(30));
        assertThatThrownBy(() -> Knn.defaults().fit(data))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("lda, ridge");
    }
}
