package dev.ansatz.core.toolkit.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.SeekableFile;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** However a file is cut, its splits give the table, or the error, of a reader that goes through it whole. */
class SplitFilesTest {
    private static final int ROWS = 1600;

    private final Workers workers = new Workers() {
        @Override
        public <T, R> List<R> map(List<T> inputs, Partitions.Mapper<T, R> task) {
            return inputs.stream().map(task::apply).toList();
        }
    };

    private static final class InMemory implements SeekableFile {
        private final String name;
        private final byte[] bytes;

        InMemory(String name, byte[] bytes) {
            this.name = name;
            this.bytes = bytes;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public long length() {
            return bytes.length;
        }

        @Override
        public InputStream open(long offset) {
            return new ByteArrayInputStream(bytes, (int) offset, bytes.length);
        }
    }

    static Stream<Named<String>> boundaries() {
        return Stream.of(
                Named.of(
                        "line breaks in values",
                        rows("x,note", i -> i + (i % 3 == 0 ? ",\"one\n7,two\n\"" : ",5\" pipe"))),
                Named.of(
                        "a value longer than a split",
                        rows("x,note", i -> i + (i == 1200 ? ",\"" + "1,a\n".repeat(900) + "\"" : ",b"))),
                Named.of(
                        "CR LF, and a mark",
                        "\ufeff" + rows("x,y", i -> i + ",é").replace("\n", "\r\n")),
                Named.of("CR", rows("x,y", i -> i + ",a").replace('\n', '\r')),
                Named.of(
                        "a late decimal comma", rows("x;y", i -> "a;" + (i < 1100 ? "1" : i < 1110 ? "1,5" : "1,234"))),
                Named.of("two decimal marks", rows("x;y", i -> "a;" + (i < 1100 ? "1" : i < 1400 ? "1,5" : "1.5"))),
                Named.of("a late doubt", rows("x;y", i -> "a;" + (i < 1400 ? "1" : "1.234"))),
                Named.of("subtotals", rows("x,y", i -> i % 200 == 199 ? "Subtotal,398" : "a,2") + "Total,3184\n"),
                Named.of("a total without a name", rows("x,y", i -> "a,3") + ",4800\n"),
                Named.of("a category called All", rows("x,y", i -> (i % 2 == 0 ? "All," : "Some,") + i % 5)),
                Named.of(
                        "notes",
                        rows("x,y,z", i -> i + ",1,a") + "Source: a survey of many people\nask us\n".repeat(40)),
                Named.of("a note amid the rows", rows("x,y,z", i -> i == 1300 ? "Source: a survey" : i + ",1,a")),
                Named.of(
                        "headers, blanks, comments",
                        rows(
                                "x,y",
                                i -> i > 1100 && i % 50 < 3
                                        ? List.of("x,y", ",", "# page").get(i % 50)
                                        : i + ",1")));
    }

    static Stream<Named<String>> columns() {
        return Stream.of(
                Named.of("NA among codes", rows("x,y", i -> i + (i < 1200 ? ",NA" : i % 2 == 0 ? ",EU" : ",US"))),
                Named.of(
                        "NA among words",
                        rows("x,y", i -> i + (i < 1200 ? ",word" + i % 9 : i % 2 == 0 ? ",NA" : ",US"))),
                Named.of("one sign", rows("x,y", i -> i + (i < 1200 ? ",$" + i : ","))),
                Named.of("two signs", rows("x,y", i -> i + (i < 1200 ? ",$" : ",€") + i)),
                Named.of("late words", rows("x,y", i -> i + (i < 1200 ? ",3.10" : ",three"))),
                Named.of("late numbers", rows("x,y", i -> i + (i < 1200 ? ",w" + i % 7 : ",007"))),
                Named.of("an open quote", rows("x,y", i -> i + (i == 1500 ? ",\"a" : ",a"))),
                Named.of("no text", rows("x,y", i -> i + (i == 1500 ? ",\0" : ",a"))));
    }

    @ParameterizedTest
    @MethodSource({"boundaries", "columns"})
    void splitsAgreeWithTheWhole(String text) {
        InMemory file = new InMemory("a.csv", text.getBytes(UTF_8));
        List<String> whole = outcome(() -> Tables.reader().read(file.open(0), file.name()));

        for (int splitBytes : new int[] {431, 1000}) {
            assertThat(outcome(() -> inSplits(file, splitBytes))).isEqualTo(whole);
        }
    }

    @Test
    void severalFilesMustAgreeInMarksAndSigns() {
        assertThatThrownBy(() -> ofTwoFiles("v\tc\n1.423,5\tx\n", "v\tc\n2.423\ty\n"))
                .hasMessageContaining("option `decimal=comma`");
        assertThatThrownBy(() -> ofTwoFiles("v,c\n$1.50,x\n", "v,c\n¥300,y\n")).hasMessageContaining("but in ¥");
    }

    @Test
    void anIndexThatALibsvmFileLacksIsZero() {
        assertThat(ofTwoFiles("1 1:5\n", "0 1:7 2:8\n").column("x2").numbers()).containsExactly(0, 8);
    }

    private Table ofTwoFiles(String first, String second) {
        List<FileSet.Member> members = List.of(
                new FileSet.Member(new InMemory("a", first.getBytes(UTF_8)), 0, "a", List.of()),
                new FileSet.Member(new InMemory("b", second.getBytes(UTF_8)), 1, "b", List.of()));
        return joined(SplitFiles.ofTable(new FileSet("both", members, List.of()), ReadOptions.NONE, 1000, workers));
    }

    private Table inSplits(SeekableFile file, int splitBytes) {
        FileSet files = new FileSet(
                file.name(),
                List.of(new FileSet.Member(file, FileSet.Member.ALONE, file.name(), List.of())),
                List.of());
        SplitFiles read = SplitFiles.ofTable(files, ReadOptions.NONE, splitBytes, workers);
        return joined(read);
    }

    private static Table joined(SplitFiles read) {
        assertThat(read.splits()).hasSizeGreaterThan(1);
        List<RowBlock> blocks = new ArrayList<>(List.of(read.columns().layout()));
        Partitions.Mapper<RowBlock, RowBlock> aligner = read.columns().aligner();
        for (FileSplit split : read.splits()) {
            try (SplitReader reader = split.reader()) {
                for (RowBlock block = reader.nextBlock(); block != null; block = reader.nextBlock()) {
                    blocks.add(aligner.apply(block));
                }
            }
        }
        return Tables.of(RowBlock.join(blocks));
    }

    private static List<String> outcome(Supplier<Table> reading) {
        try {
            Table table = reading.get();
            Stream<String> rows = IntStream.range(0, table.size())
                    .mapToObj(row -> table.line(row) + " "
                            + table.columns().stream()
                                    .map(column -> column.text(row) + "=" + column.number(row))
                                    .toList());
            return Stream.of(
                            Stream.of(table.columns().toString()),
                            table.notices().stream().distinct().sorted(),
                            rows)
                    .flatMap(lines -> lines)
                    .toList();
        } catch (DataException refusal) {
            return List.of(String.valueOf(refusal.getMessage()));
        }
    }

    private static String rows(String header, IntFunction<String> row) {
        return IntStream.range(0, ROWS).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
    }
}
