package dev.ansatz.core.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.read.Records;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** JSON Lines, .ts and .npz files. */
class FieldFormatsTest {
    static final String JSON_LINES = """
            {"id": 12345678901234567891, "at": {"x": 1.5, "tags": ["a", "b"]}, "class": "p"}

            {"class": "q", "id": 2, "at": null}
            {"id": 3, "at": {"x": NaN}, "paid": "4.50", "class": "p"}
            """;

    static final String SERIES = """
            # From an archive: two channels
            @problemName Toy
            @timeStamps false
            @classLabel true Up down
            @data
            1,2,3:4,?,6:up
            7,8:9,10:Down
            """;

    private static Table read(String text) {
        return FormatFiles.read(text.getBytes(UTF_8), Tables.reader());
    }

    private static List<String> cells(Table table) {
        return table.columns().stream()
                .map(column -> column.name() + "=" + String.join(",", column.texts()))
                .toList();
    }

    @Test
    void jsonFieldsAreNamedByPathAndALateKeyKeepsItsPlace() {
        for (Charset encoding : List.of(UTF_8, StandardCharsets.UTF_16)) {
            Table table = FormatFiles.read(JSON_LINES.getBytes(encoding), Tables.reader());
            assertThat(cells(table))
                    .containsExactly(
                            "id=12345678901234567891,2,3",
                            "at.x=1.5,,",
                            "at.tags[0]=a,,",
                            "at.tags[1]=b,,",
                            "paid=,,4.50",
                            "class=p,q,p");
            assertThat(table.column("paid").number(2)).isEqualTo(4.5);
            assertThat(table.line(2)).isEqualTo(4);
        }
        assertThat(cells(read("[{\"a\": 1},\n {\"a\": 2, \"b\": true}]"))).containsExactly("a=1,2", "b=,true");
    }

    @Test
    void aKeyOnTheLastLineIsAColumnOfEveryBatchAndOfALog(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("log"), "{\"a\":1}\n".repeat(270_000) + "{\"a\":1,\"paid\":7}\n");
        List<List<String>> names = new ArrayList<>();
        Tables.reader().forEachBatch(file, batch -> names.add(batch.names()));
        assertThat(names).containsExactly(List.of("a", "paid"), List.of("a", "paid"));
        double[] sum = {0};
        Records.read(file, ReadOptions.NONE, records -> {
            while (records.next()) {
                sum[0] += records.amount(1);
            }
        });
        assertThat(sum[0]).isEqualTo(7);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of("{\"a\":1}\n{\"a\":2\n{\"a\":3}\n", "line 2 is not whole"),
                Arguments.of("{\"a\":1}\n{\"a\":2,\"a\":3}\n", "line 2 has the key 'a' twice"),
                Arguments.of("{\"a\":1}\n[1]\n", "line 2 holds something other"),
                Arguments.of("{\"a\":{\"0\":1,\"1\":2}}", "orient=\"records\""),
                Arguments.of("{\"a\":".repeat(65) + "1" + "}".repeat(65), "64 levels"),
                Arguments.of("{\"a\":[" + "0,".repeat(250_000) + "0]}", "limit of 250000 fields"),
                Arguments.of("# export\n{\"a\":1}\n", "line 1 is not whole, valid JSON"),
                Arguments.of(SERIES + "1,2:up\n", "line 8: the series has 1 channel"),
                Arguments.of(SERIES + "1,2:3:up\n", "line 8: channel 2 has 1 value"),
                Arguments.of(SERIES + "1:x:up\n", "line 8: 'x' is not a number"),
                Arguments.of(SERIES + "1:2:left\n", "line 8: the class 'left'"),
                Arguments.of(SERIES.replace("false", "true"), "line 3: values with time stamps"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void aFaultIsNamedWithItsLine(String text, String message) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(DataException.class).hasMessageContaining(message);
    }

    @Test
    void theChannelsOfASeriesFollowEachOther() {
        Table table = read(SERIES);
        assertThat(cells(table))
                .containsExactly("x1=1,7", "x2=2,8", "x3=3,9", "x4=4,10", "x5=,", "x6=6,", "label=up,Down");
        assertThat(table.channels()).isEqualTo(2);
        assertThat(table.labels()).containsExactly("up", "Down");
    }

    @Test
    void aSeriesHasATargetOrNoLabel() {
        assertThat(read("@problemName a\n@targetLabel true\n@data\n1,2:0.5\n3:-2\n")
                        .targets())
                .containsExactly(0.5, -2);
        assertThat(cells(read("@problemName a\n@classLabel false\n@data\n1,2\n3,4\n")))
                .containsExactly("x1=1,3", "x2=2,4");
    }

    @Test
    void anNpzFileGivesItsMatrixAndThenItsVectors() {
        Table table = FormatFiles.read(FormatFiles.resource("plain.npz"), Tables.reader());
        assertThat(cells(table))
                .containsExactly("x1=1.5,-2,0,4", "x2=0,0.25,7,8", "x3=3,0,100,0", "y=café,tea,café,tea");
        assertThat(table.notices()).anyMatch(notice -> notice.contains("left out rate (1), axis (3)"));

        byte[] two = FormatFiles.resource("two.npz");
        assertThatThrownBy(() -> FormatFiles.read(two, Tables.reader()))
                .hasMessageContainingAll("train (4 x 3), test (2 x 3)", "variables");
        assertThat(cells(FormatFiles.read(two, Tables.reader().withVariables(List.of("train", "y")))))
                .endsWith("x3=3,0,100,0", "y=1,2,1,2");
        assertThatThrownBy(() -> FormatFiles.read(Arrays.copyOf(two, two.length - 30), Tables.reader()))
                .hasMessageContaining("not a whole .npz file");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'0':{'a':1,'b':'x'},'1':{'a':2,'b':'y'}}",
                "{'p':{'a':1,'b':2},'q':{'a':1,'b':2},'r':{'a':1,'b':2},'s':{'a':1,'b':2}}",
                "{'columns':['a','b'],'index':[0,1],'data':[[1,'x'],[2,'y']]}",
                "{'schema':{'fields':[{'name':'a','type':'integer'}]},'data':[{'a':1},{'a':2}]}"
            })
    void aWholeDataFrameInOneObjectIsNoRow(String json) {
        assertThatThrownBy(() -> read(json.replace('\'', '"'))).hasMessageContaining("one JSON document");
    }

    @Test
    void oneNestedRowIsATable() {
        assertThat(read("{\"from\":{\"x\":1,\"y\":2},\"to\":{\"x\":3,\"y\":4}}").names())
                .containsExactly("from.x", "from.y", "to.x", "to.y");
    }
}
