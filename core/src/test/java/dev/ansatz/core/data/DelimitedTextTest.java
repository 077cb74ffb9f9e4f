package dev.ansatz.core.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.DataException;
import dev.ansatz.core.testing.Samples;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people save them must give the clean file's table, or an error that names the cause. */
class DelimitedTextTest {
    private static final String CLEAN = "größe,mass,class\n1.5,1234.5,#\n-2,0.25,café\n3.25,7,#\n4,8,café\n";

    static Stream<String> variants() {
        return Stream.of(
                "\ufeff" + CLEAN,
                CLEAN.strip(),
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace(',', ';'),
                CLEAN.replace(',', '\t'),
                CLEAN.replace(',', '|'),
                CLEAN.replace(",", "   ").replace("\n", " \n  "),
                CLEAN.replace(",", " \t "),
                CLEAN.replace(",", " , "),
                CLEAN.replace(',', ';').replace('.', ','),
                CLEAN.replace(',', '\t').replace('.', ','),
                CLEAN.replace(',', ' ').replace('.', ','),
                CLEAN.replace(',', ';').replace('.', ',').replace("1234", "1.234"),
                CLEAN.replace(',', ';').replace('.', ',').replace("1234", "1\u202f234"),
                CLEAN.replace("1234.5", "\"1,234.5\""),
                CLEAN.replace("1234.5", "1'234.5"),
                CLEAN.replace("1234.5", "1.2345E+03").replace("-2", "\u22122").replace("0.25", ".25"),
                CLEAN.replaceAll("[^,\n]+", "\"$0\""),
                CLEAN.replaceAll("[^,\n]+", "\"$0\"").replace(",", ", "),
                CLEAN.replaceAll("[^,\n]+", "\"$0\"").replace('.', ','),
                CLEAN.replace("\n", "\n\n,,\n  \n"),
                CLEAN.replace("\n", ",\n"),
                CLEAN.replace("#\n", "#,\n"),
                CLEAN.replaceAll("(?m)^", ","),
                "Meat samples\n\n" + CLEAN,
                "Meat samples,,\nweighed in 2024, by hand\n" + CLEAN,
                "# one, two, three, four\n" + CLEAN,
                "sep=;\n" + CLEAN.replace(',', ';'),
                ",größe,mass,class\n0,1.5,1234.5,#\n1,-2,0.25,café\n2,3.25,7,#\n3,4,8,café\n",
                "\"größe\" \"mass\" \"class\"\n\"r1\" 1.5 1234.5 \"#\"\n\"r2\" -2 0.25 café\n\"r3\" 3.25 7 #\n"
                        + "\"r4\" 4 8 café\n");
    }

    @ParameterizedTest
    @MethodSource("variants")
    void dialectsGiveTheCleanTable(String text) {
        assertIsClean(Samples.csv(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aByteOrderMarkSettlesTheEncodingWhateverIsNamed(String encoding) {
        byte[] marked = ("\ufeff" + CLEAN).getBytes(Charset.forName(encoding));
        assertIsClean(read(marked));
        assertIsClean(Tables.reader()
                .withEncoding(Charset.forName("KOI8-R"))
                .read(new ByteArrayInputStream(marked), "test.csv"));
    }

    @ParameterizedTest
    @CsvSource({"windows-1251, 3", "Shift_JIS, 3", "UTF-16LE, 1", "UTF-16BE, 1"})
    void anotherEncodingIsRefusedWithItsLineUnlessItIsNamed(String encoding, int line) {
        Charset charset = Charset.forName(encoding);
        byte[] bytes = "a,class\r\n1,x\r\n2,да\r\n".getBytes(charset);
        assertThatThrownBy(() -> read(bytes))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll("line " + line + " is not UTF-8", "option `encoding`");
        assertThat(Tables.reader()
                        .withEncoding(charset)
                        .read(new ByteArrayInputStream(bytes), "test.csv")
                        .column("class")
                        .texts())
                .containsExactly("x", "да");
    }

    @Test
    void gzipIsRecognisedByContent(@TempDir Path folder) {
        Path file = folder.resolve("table.gz");
        Tables.write(Samples.csv(CLEAN), file);
        assertIsClean(Tables.read(file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void aWrongByteIsFoundOnItsLineHoweverLate(String lineEnd) {
        String text = ("a,class\n" + "1,x\n".repeat(50_000) + "2,é\n").replace("\n", lineEnd);
        assertThatThrownBy(() -> read(text.getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("line 50002 is not UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "NA", "NaN", "nan", "?", "#N/A", "null"})
    void missingValuesHaveManySpellings(String marker) {
        Column column = Samples.csv("a,b\n1,2\n3," + marker + "\n").column("b");
        assertThat(column.isText()).isFalse();
        assertThat(column.isMissing(1)).isTrue();
    }

    @Test
    void readsEveryDoubleExactly() {
        SplittableRandom random = new SplittableRandom(1);
        List<String> cells = IntStream.range(0, 5000)
                .mapToObj(i -> i % 2 == 0
                        ? Double.toString(random.nextGaussian() * Math.pow(10, random.nextInt(-30, 30)))
                        : String.format(Locale.ROOT, "%." + i % 17 + "f", random.nextGaussian() * 100))
                .toList();
        assertThat(Samples.csv("x\n" + String.join("\n", cells)).column("x").numbers())
                .containsExactly(cells.stream().mapToDouble(Double::parseDouble).toArray());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "5.1,3.5,a/4.9,3,b/6,2,a | false",
                "1,2,3/4,5,6 | false",
                "red,big/blue,small/red,small | false",
                "colour,size/blue,small/red,small | true",
                "2.1,2.2,2.3,a/2.4,2.5,2.7,b/2,2.3,2.4,a | false",
                "850,852,854,class/2.4,2.5,2.7,b/2,2.3,2.4,b | true",
                "850,852,854,class/2.4,2.5,2.7,0/2,2.3,2.4,1 | true",
                "850,852,854/2.4,2.5,2.7/2,2.3,2.4 | true",
                "0,1,2/0.5,0.1,2.7/2,2.3,0.4 | true",
                "a,b,2020/1,2,3/4,5,6 | true"
            })
    void tellsAHeaderFromData(String lines, boolean header) {
        Table table = Samples.csv(lines.replace('/', '\n'));
        assertThat(table.hasHeader()).isEqualTo(header);
        assertThat(table.size()).isEqualTo(lines.split("/").length - (header ? 1 : 0));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "a;b/1.234;5/2.500;6 | option `decimal=",
                "a,b/\"1,234\",5/7,6 | option `decimal=",
                "a\tb/1.234\t5/987\t6 | option `decimal=",
                "a;b/1.5;2,5/2.5;3,5 | option `decimal=",
                "x/1,5/2,25 | option `decimal=comma`",
                "7,oops,3/4,5,6/1,9,2 | option `header=",
                "a,b,c/1,2,3/4,5/6,7,8 | line 3 has 2 values",
                "a,b,c/1,2,3/1,234,5,6/6,7,8 | line 3 has 4 values",
                "a,b/1,x/2,\"y/3,x | line 3 has a quote that is not closed",
                "a,b/1,x/2,\"y\"z | line 3 has a quote that is not closed",
                "a,b | no rows",
                "/ | is empty"
            })
    void refusesWhatItWouldHaveToGuess(String lines, String message) {
        assertThatThrownBy(() -> Samples.csv(lines.replace('/', '\n')))
                .isInstanceOf(DataException.class)
                .hasMessageContaining(message);
    }

    @Test
    void flagsSettleWhatIsAmbiguous() {
        assertThat(Samples.csv("a;b\n1.234;5\n", Tables.reader().withDecimal(','))
                        .column("a")
                        .number(0))
                .isEqualTo(1234);
        assertThat(Samples.csv("a;b\n1.234;5\n", Tables.reader().withDecimal('.'))
                        .column("a")
                        .number(0))
                .isEqualTo(1.234);
        assertThat(Samples.csv("x\n1,5\n2,25\n", Tables.reader().withDecimal(','))
                        .column("x")
                        .numbers())
                .containsExactly(1.5, 2.25);
        assertThat(Samples.csv("7,2\n4,5\n", Tables.reader().withHeader(true)).names())
                .containsExactly("7", "2");
    }

    @Test
    void theDecimalMarkMayShowItselfLate() {
        assertThat(Samples.csv("a;b\n" + "1;2\n".repeat(3000) + "1,5;2\n")
                        .column("a")
                        .number(3000))
                .isEqualTo(1.5);
    }

    @Test
    void repeatedNamesGetASuffixAndANotice() {
        Table table = Samples.csv("a,a,a_2,日本\n1,2,3,4\n");
        assertThat(table.names()).containsExactly("a", "a_3", "a_2", "日本");
        assertThat(table.notices()).singleElement().asString().contains("'a_3'");
    }

    @Test
    void codesKeepTheirSpelling() {
        Table table = Samples.csv(
                "code,long,version\n007,12345678901234567890,1.10\n12,5,1.1\n",
                Tables.reader().withTextColumns(List.of("version")));
        assertThat(table.columns().stream().map(column -> column.text(0)))
                .containsExactly("007", "12345678901234567890", "1.10");
    }

    @Test
    void batchesTogetherAreTheWholeFile() {
        String text =
                IntStream.range(0, 300_000).mapToObj(row -> row + ",x\n").collect(Collectors.joining("", "n,t\n", ""));
        List<Table> batches = new ArrayList<>();
        Tables.reader().forEachBatch(new ByteArrayInputStream(text.getBytes(UTF_8)), "test.csv", batches::add);
        assertThat(batches).hasSizeGreaterThan(1);
        assertThat(batches.stream()
                        .flatMapToDouble(
                                batch -> Arrays.stream(batch.column("n").numbers()))
                        .toArray())
                .isEqualTo(IntStream.range(0, 300_000).asDoubleStream().toArray());
    }

    private static Table read(byte[] bytes) {
        return Tables.reader().read(new ByteArrayInputStream(bytes), "test.csv");
    }

    private static void assertIsClean(Table table) {
        LabeledData data = table.labeled("class");
        assertThat(data.space().names()).containsExactly("größe", "mass");
        assertThat(Samples.flat(data.features())).containsExactly(1.5, 1234.5, -2, 0.25, 3.25, 7, 4, 8);
        assertThat(data.labels()).containsExactly("#", "café", "#", "café");
    }
}
