package dev.ansatz.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.testing.Samples;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
    private static final double[] X = {1.5, 0, 3, -2, 0.25, 0, 0, 7, 100, 4, 8, 0};
    private static final TableReader READER = Tables.reader();

    @ParameterizedTest
    @ValueSource(strings = {"f8.npy", "f4-fortran.npy", "f8-big.npy", "f2-big-fortran.npy"})
    void npyInAnyOrderPlainOrGzipped(String file) {
        assertThat(features(read(file))).containsExactly(X);
        assertThat(features(FormatFiles.read(FormatFiles.gzipped(FormatFiles.resource(file)), READER)))
                .containsExactly(X);
    }

    @ParameterizedTest
    @CsvSource({
        "i2-big, -300, 7",
        "u1, 200, 7",
        "u4, 4000000000, 7",
        "i8, -1099511627776, 7",
        "bool, 1, 0",
        "words, café, tea"
    })
    void npyOfOtherTypes(String file, String first, String second) {
        assertThat(read(file + ".npy").column("1").texts()).startsWith(first, second);
    }

    @Test
    void furtherAxesAreFlattenedLastFastest() {
        assertThat(features(read("cube-fortran.npy")))
                .containsExactly(IntStream.range(0, 24).asDoubleStream().toArray());
        Table images = FormatFiles.read(FormatFiles.idx(new int[] {2, 2, 2}, 0, 1, 2, 255, 4, 5, 6, 7), READER);
        assertThat(images.unlabeled().features().toArray())
                .isDeepEqualTo(new double[][] {{0, 1, 2, 255}, {4, 5, 6, 7}});
    }

    @Test
    void binaryFilesMustHoldWhatTheyClaim() {
        assertThatThrownBy(() -> FormatFiles.read(FormatFiles.idx(new int[] {2_000_000_000, 4}, 1, 2, 3, 4), READER))
                .hasMessageContainingAll("cut short", "7.5 GB");
        assertThatThrownBy(() -> FormatFiles.read(FormatFiles.idx(new int[] {1, 2}, 1, 2, 3), READER))
                .hasMessageContaining("holds more");
        assertThatThrownBy(() -> read("complex.npy")).hasMessageContaining("astype(float)");
    }

    @Test
    void arffWithQuotesSparseRowsAndAnAbsentClass() {
        LabeledData data = Samples.csv(FormatFiles.ARFF.replace("\n", "\r\n")).labeled("class");
        assertThat(data.space().names()).containsExactly("first one", "b", "c");
        assertThat(Samples.flat(data.features())).containsExactly(X);
        assertThat(data.labels()).containsExactly("it's, so", "tea", "it's, so", "tea");
        assertThat(Samples.csv(FormatFiles.ARFF + "?,1,1,?").column("class").isMissing(4))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,2,3,tee | did you mean 'tea'",
                "1,x,3,tea | 'x' in column 'b'",
                "1,2,tea | has 3 values",
                "1,2,3,tea,5 | more values",
                "1,2,3,tea,{2} | weight",
                "{4 1} | not an index",
                "1,,3,tea | missing"
            })
    void arffRowsThatDoNotFitNameTheirLine(String row, String message) {
        assertThatThrownBy(() -> Samples.csv(FormatFiles.ARFF + row)).hasMessageContainingAll("line 13", message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"from-zero.libsvm", "from-one.libsvm"})
    void libsvmCountingFromZeroOrOne(String file) {
        LabeledData data = read(file).labeled("label");
        assertThat(Samples.flat(data.features())).containsExactly(X);
        assertThat(data.labels()).containsExactly("1", "2", "1", "2");
        assertThat(read(file, READER.withExpectedNames(List.of("a", "b", "c")))
                        .column("c")
                        .numbers())
                .containsExactly(3, 0, 100, 0);
    }

    @Test
    void libsvmHasTheModelsColumnsEvenIfTheyAreZeroThroughout() {
        Table table = Samples.csv("-1\n+1 2:5 # a comment\n", READER.withExpectedNames(List.of("x1", "x2", "x3")));
        assertThat(Samples.flat(table.labeled("label").features())).containsExactly(0, 0, 0, 0, 5, 0);
        assertThatThrownBy(() -> Samples.csv("1 2:5\n", READER.withExpectedNames(List.of("a", "b", "c"))))
                .hasMessageContaining("do not settle");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 2:x | not of the form",
                "1 2:1 2:3 | twice",
                "1 2000000000:1 | 15 GB",
                "1:2 3:4 | start with its label"
            })
    void libsvmLinesThatDoNotFitNameTheirLine(String line, String message) {
        assertThatThrownBy(() -> Samples.csv("1 1:1\n" + line)).hasMessageContainingAll("line 2", message);
    }

    @Test
    void matlabMatrixWithItsVectors() {
        assertThat(features(read("plain.mat").withLabel("y"))).containsExactly(X);
        LabeledData nested = read("struct.mat").labeled("s.y");
        assertThat(Samples.flat(nested.features())).containsExactly(X);
        assertThat(nested.labels()).containsExactly("café", "tea", "café", "tea");
    }

    @Test
    void matlabWithSeveralMatricesNeedsAChoice() {
        TableReader chosen = READER.withVariables(List.of("train", "y"));
        assertThatThrownBy(() -> read("two.mat")).hasMessageContainingAll("train (3 x 4)", "option `variables=train`");
        assertThatThrownBy(() -> read("two.mat", chosen)).hasMessageContaining("option `transpose`");
        assertThat(features(read("two.mat", chosen.withTranspose(true)).withLabel("y")))
                .containsExactly(X);
    }

    @Test
    void excelTableBelowATitleAndBesideAMargin() {
        Table table = read("book.xlsx");
        assertThat(table.names()).containsExactly("a", "b", "c", "class");
        assertThat(features(table.withLabel("class"))).containsExactly(X);
        assertThat(String.join("\n", table.notices())).contains("option `sheet`", "Samples of May");
    }

    @Test
    void excelDatesAndErrorsAreNotNumbersButNumbersStoredAsTextAre() {
        Table table = read("book.xlsx", READER.withSheet("odd"));
        assertThatThrownBy(() -> table.requireNumbers(table.column("d")))
                .hasMessageContaining("row 3, column 'd': '2024-03-01'");
        assertThatThrownBy(() -> table.requireNumbers(table.column("e"))).hasMessageContaining("#DIV/0!");
        assertThat(table.column("e").isMissing(2)).isTrue();
        assertThat(table.column("t").numbers()).containsExactly(1.5, 2.25, Double.NaN);
    }

    @Test
    void samplesMayBeColumns() {
        assertThat(features(read("turned.npy", READER.withTranspose(true)))).containsExactly(X);
        Table table = Samples.csv(
                "Spectra\n850;1,5;-2;0;4\n852;0;0,25;7;8\n854;3;0;100;0\nclass;a;b;a;b\n", READER.withTranspose(true));
        assertThat(table.names()).containsExactly("850", "852", "854", "class");
        assertThat(features(table.withLabel("class"))).containsExactly(X);
    }

    private static Table read(String file) {
        return read(file, READER);
    }

    private static Table read(String file, TableReader reader) {
        return FormatFiles.read(FormatFiles.resource(file), reader);
    }

    private static double[] features(Table table) {
        return Samples.flat(table.unlabeled().features());
    }
}
