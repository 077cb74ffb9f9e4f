package dev.ansatz.core.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    private static final Table MEAT = Samples.csv("Fat,water,class\n1.5,60,low\n30,45,high\n");

    @Test
    void findsAColumnByNameCaseOrNumber() {
        assertThat(Stream.of("Fat", "fat", "1").map(name -> MEAT.column(name).number(1)))
                .containsOnly(30.0);
        assertThatThrownBy(() -> MEAT.column("watr"))
                .hasMessage("test.csv has no column 'watr'; did you mean 'water'?");
    }

    @Test
    void turnsIntoLabelledRows() {
        LabeledData data = MEAT.labeled("class");
        assertThat(data.features().toArray()).isDeepEqualTo(new double[][] {{1.5, 60}, {30, 45}});
        assertThat(data.space().names()).containsExactly("Fat", "water");
        assertThat(data.classes()).containsExactly("high", "low");
    }

    @ParameterizedTest
    @ValueSource(strings = {"oops", "2024-03-01", "12%", "Inf", "1e999", "1.2.3"})
    void aStrayCellIsRefusedWithLineAndColumn(String cell) {
        Table table = Samples.csv("a,b,class\n1,2,x\n\n3," + cell + ",y\n5,6,x\n");
        assertThatThrownBy(() -> table.labeled("class"))
                .isInstanceOf(DataException.class)
                .hasMessageStartingWith("test.csv, line 4, column 'b': '" + cell + "'");
    }

    @Test
    void aGapIsRefusedWithLineAndColumn() {
        assertThatThrownBy(() -> Samples.csv("a,b,class\n1,2,x\n3,NA,y\n").labeled("class"))
                .hasMessageStartingWith("test.csv, line 3, column 'b' has no value");
    }

    @Test
    void numericLabelsAreClassesByValue() {
        LabeledData data =
                Samples.csv("a,class\n1,1\n2,1.0\n3,10\n4,2\n5,-1\n6,+1\n").labeled("class");
        assertThat(data.labels()).containsExactly("1", "1", "10", "2", "-1", "1");
        assertThat(data.classes()).containsExactly("-1", "1", "2", "10");
    }

    @Test
    void measurementsAreRefusedAsClasses() {
        assertThatThrownBy(() -> DataSet.named("tecator").load().labeled("fat"))
                .hasMessageContaining("measurements, not classes");
    }

    @Test
    void textThatASpreadsheetWouldRunStaysText() throws IOException {
        List<String> texts = List.of("=1+1", "@cmd", "+x", "-1", "-", "a,\"b\"", "<b>");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Tables.write(
                Table.of(Column.ofText("=name", texts), Column.ofNumbers("n", -1, 0.1, 2, 3, 4, 5, Double.NaN)),
                out,
                true);
        assertThat(out.toString(UTF_8))
                .isEqualTo("'=name,n\n'=1+1,-1\n'@cmd,0.1\n'+x,2\n-1,3\n-,4\n\"a,\"\"b\"\"\",5\n<b>,\n");
        assertThat(Samples.csv(out.toString(UTF_8)).column("=name").texts()).isEqualTo(texts);
    }

    @Test
    void proximitiesAreCutAlongBothAxes() {
        Proximities all = Proximities.of(Matrix.of(4, 4, (i, j) -> 10 * i + j), List.of("a", "b", "a", "b"));
        Split<Proximities> parts = all.split(new int[] {0, 3}, new int[] {1});
        assertThat(parts.train().features().toArray()).isDeepEqualTo(new double[][] {{0, 3}, {30, 33}});
        assertThat(parts.test().features().toArray()).isDeepEqualTo(new double[][] {{10, 13}});
        assertThatThrownBy(() -> Proximities.of(parts.test().features(), List.of("b")))
                .hasMessageContaining("1 x 2");
    }

    @ParameterizedTest
    @CsvSource({
        "tecator, 215, 100, high, 77",
        "spambase, 4601, 57, spam, 1813",
        "breast-cancer-wisconsin, 699, 9, benign, 458"
    })
    void shippedSetsKnowTheirRoles(String name, int rows, int features, String label, int count) {
        Table table = DataSet.named(name).load();
        assertThat(table.size()).isEqualTo(rows);
        assertThat(table.columns(Role.FEATURE)).hasSize(features);
        assertThat(Collections.frequency(table.labels(), label)).isEqualTo(count);
    }
}
