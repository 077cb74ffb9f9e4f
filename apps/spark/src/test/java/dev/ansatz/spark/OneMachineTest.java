package dev.ansatz.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.cli.OneMachine;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.spark.internal.submit.Submit;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.ToIntBiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The jar and the command line make the same model of the same files, with the same notices, or give the same error.
 */
class OneMachineTest {
    private static final String SPLIT_BYTES = "spark.sql.files.maxPartitionBytes";
    private static final Pattern NUMBER = Pattern.compile("-?\\d+\\.\\d+([eE][-+]?\\d+)?");

    /** The dialect rests on the first thousand lines, and the others are in several splits. */
    private static final int ROWS = 1500;

    @TempDir
    static Path folder;

    private record Result(int status, List<String> messages) {}

    @BeforeAll
    static void writeFiles() throws IOException {
        SparkSession.setActiveSession(Cluster.SPARK);
        Cluster.SPARK.conf().set(SPLIT_BYTES, "6k");
        writeTables();
        writeOthers();
    }

    private static void writeTables() throws IOException {
        write("index.csv", ",a,b,class\n" + rows(i -> i + "," + plain(i)));
        write("suffix.csv", "a,b,class\n" + rows(i -> i == 1400 ? "5d,1,x" : plain(i)));
        write("short.csv", "a,b,class\n" + rows(i -> i == 1300 ? "1,x" : plain(i)));
        write(
                "codes.csv",
                rows(i -> a(i) + "," + (i == 1200 ? "-" : b(i)) + ","
                        + List.of("3.1", "3.10", "007", "1", "1.0").get(i % 5)));
        write(
                "report.csv",
                "Sales of 2024\n\nclass;price;count;region\n;EUR;pieces;\n"
                        + rows(i -> label(i) + ";" + a(i).replace('.', ',') + " €;" + i % 7 + ";"
                                + (i > 1300 ? "NA" : i % 3 == 0 ? "EU" : "APAC"))
                        + "Total;;" + IntStream.range(0, ROWS).map(i -> i % 7).sum() + ";\nSource: our own books\n");
        write("skip.csv", "1,2,3\n4,5,6\na,b,class\n" + rows(i -> i == 1250 ? "1,2," : plain(i)));
        write("numbered.csv", "2,1,class\n" + rows(OneMachineTest::plain));
        write(
                "wide.csv",
                IntStream.range(0, 21_000).mapToObj(j -> "g" + j + ",").collect(Collectors.joining()) + "class\n"
                        + IntStream.range(0, 6)
                                .mapToObj(i -> IntStream.range(0, 21_000)
                                                .mapToObj(j -> (i * i + j) % 7 + ",")
                                                .collect(Collectors.joining())
                                        + label(i) + "\n")
                                .collect(Collectors.joining()));
    }

    private static void writeOthers() throws IOException {
        write("nest/a.csv", "a,b,class\n" + rows(OneMachineTest::plain));
        write("nest/2025/b.csv", "class,a,b\nz,1,2\nz,2,\n,3,3\n");
        write("nest/README.md", "Two years.\n");
        write("differ/a.csv", "a,b,class\n1,2,x\n");
        write("differ/b.csv", "a,c,class\n1,2,y\n");
        write(
                "steps.csv",
                "unit,date,level\n"
                        + rows(i -> "u" + i / 300 + "," + LocalDate.ofEpochDay(i % 300) + ","
                                + (i % 211 == 5 ? "-9999" : b(i))));
        write(
                "log.csv",
                "1;2;3\n4;5;6\nuser;time;amount\n"
                        + rows(i -> "u" + i % 90 + ";" + LocalDate.ofEpochDay(19_000 + i / 40) + ";"
                                + (i % 9 == 0 ? "-" : i % 9 + ",50")));
        write(
                "badlog.csv",
                "user,time,amount\n" + rows(i -> "u" + i % 90 + ",2024-01-05," + (i == 1400 ? "ten" : "1")));
        Files.writeString(
                folder.resolve("latin.csv"),
                "a,b,class\n" + rows(i -> a(i) + "," + b(i) + "," + (i < 1400 ? "x" : i % 2 == 0 ? "ä" : "ö")),
                StandardCharsets.ISO_8859_1);
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("packed.csv.gz")))) {
            out.write(Files.readAllBytes(folder.resolve("index.csv")));
        }
        for (String name : List.of("shuf.parquet", "ns.parquet")) {
            Files.copy(Path.of("src/test/resources/files", name), folder.resolve(name));
        }
        Dataset<Row> frame = Cluster.frame(Tables.read(folder.resolve("nest/a.csv")), 1);
        frame.write().partitionBy("class").parquet(folder + "/lake");
        frame.write().option("parquet.block.size", 1024).parquet(folder + "/groups");
    }

    @AfterAll
    static void restoreSession() {
        Cluster.SPARK.conf().unset(SPLIT_BYTES);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "0|glvq @index.csv|only numbers or names the rows",
                "0|glvq @packed.csv.gz --id 1 --keep b|the last column",
                "0|glvq @report.csv --label class|sums up the rows above it",
                "0|glvq @codes.csv --missing-markers -|no header",
                "0|glvq @skip.csv --skip 2|dropped 1 row with no label",
                "0|glvq @latin.csv --encoding windows-1252|the last column",
                "0|glvq @nest --label class --missing drop|README.md",
                "0|glvq @wide.csv|the last column",
                "0|glvq @shuf.parquet|index of pandas",
                "0|glvq @ns.parquet --label user|'time' is set aside",
                "0|glvq @lake|'class'",
                "0|glvq @groups|'class'",
                "0|svdd @packed.csv.gz --normal x|training rows",
                "0|hmm @steps.csv --sequence unit --states 2 --restarts 1|a code for 'missing'",
                "1|glvq @latin.csv|line 1402 is not UTF-8",
                "1|glvq @suffix.csv|line 1402, column 'a': '5d'",
                "1|glvq @short.csv|line 1302 has 2 values",
                "1|glvq @codes.csv|'-' is not a finite number",
                "1|glvq @numbered.csv --header yes --ignore 1|name:1",
                "1|glvq @differ|differ in their columns"
            })
    void fit(int status, String arguments, String message) throws IOException {
        String command = "fit " + arguments + (arguments.startsWith("svdd") ? "" : " --max-iterations 1") + " -o @";
        Result here = onOneMachine(command + "here.json");
        Result there = onSpark(command + "there.json");

        assertThat(there.status()).as("%s", there).isEqualTo(here.status()).isEqualTo(status);
        assertThat(there.messages()).anyMatch(line -> line.contains(message));
        if (status == 0) {
            assertThat(there.messages()).containsExactlyInAnyOrderElementsOf(here.messages());
            assertAlike(Files.readString(folder.resolve("there.json")), Files.readString(folder.resolve("here.json")));
        } else {
            assertThat(there.messages())
                    .last()
                    .isEqualTo(here.messages().get(here.messages().size() - 1));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "glvq @report.csv --label class --max-iterations 1|predict @model.json @report.csv --id class",
                "hmm @steps.csv --sequence unit --states 2 --restarts 1 --max-iterations 1|predict"
                        + " @model.json @steps.csv --id date",
                "|revenue profiles @log.csv --skip 2 --missing-markers - --observe 2d --horizon 20d",
                "|revenue profiles @ns.parquet --observe 2d --horizon 20d"
            })
    void outputs(@Nullable String fit, String command, @TempDir Path out) throws IOException {
        if (fit != null) {
            assertThat(onOneMachine("fit " + fit + " -o @model.json").status()).isZero();
        }
        assertThat(onOneMachine(command + " -o " + out.resolve("here.csv")).status())
                .isZero();
        Result there = onSpark(command + " -o " + out.resolve("there"));

        assertThat(there.status()).as("%s", there).isZero();
        assertAlike(sortedRows(out.resolve("there")), sortedRows(out.resolve("here.csv")));
    }

    @Test
    void aFaultInALogHasItsLine() {
        String command = "revenue profiles @badlog.csv -o @profiles";

        assertThat(onSpark(command)).isEqualTo(onOneMachine(command));
        assertThat(onSpark(command).messages()).last().asString().contains("line 1402");
    }

    /** Only the order of summation separates the numbers. */
    private static void assertAlike(String actual, String expected) {
        assertThat(NUMBER.matcher(actual).replaceAll("#"))
                .isEqualTo(NUMBER.matcher(expected).replaceAll("#"));
        assertThat(numbersIn(actual)).containsExactly(numbersIn(expected), within(1e-6));
    }

    private static double[] numbersIn(String text) {
        return NUMBER.matcher(text)
                .results()
                .mapToDouble(match -> Double.parseDouble(match.group()))
                .toArray();
    }

    private static String sortedRows(Path path) {
        Table table = Tables.read(path);
        return table.names()
                + IntStream.range(0, table.size())
                        .mapToObj(row -> table.columns().stream()
                                .map(column -> column.text(row))
                                .toList()
                                .toString())
                        .sorted()
                        .collect(Collectors.joining("\n"));
    }

    private static Result onOneMachine(String command) {
        return run(command, OneMachine::run);
    }

    private static Result onSpark(String command) {
        return run(
                command,
                (err, words) -> Submit.run(new PrintStream(OutputStream.nullOutputStream(), true, UTF_8), err, words));
    }

    private static Result run(String command, ToIntBiFunction<PrintStream, String[]> program) {
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = program.applyAsInt(
                new PrintStream(errors, true, UTF_8),
                Stream.of(command.split(" "))
                        .map(word -> word.replace("@", folder + "/"))
                        .toArray(String[]::new));
        return new Result(
                status,
                errors.toString(UTF_8)
                        .lines()
                        .filter(line -> line.matches("(note|ansatz): .*"))
                        .toList());
    }

    private static void write(String name, String text) throws IOException {
        Files.createDirectories(Objects.requireNonNull(folder.resolve(name).getParent()));
        Files.writeString(folder.resolve(name), text);
    }

    private static String rows(IntFunction<String> row) {
        return IntStream.range(0, ROWS).mapToObj(row).collect(Collectors.joining("\n", "", "\n"));
    }

    private static String plain(int row) {
        return a(row) + "," + b(row) + "," + label(row);
    }

    private static String a(int row) {
        return String.format(Locale.ROOT, "%.2f", 3 + row % 2 + Math.sin(row));
    }

    private static String b(int row) {
        return String.format(Locale.ROOT, "%.4f", Math.cos(3.0 * row));
    }

    private static String label(int row) {
        return row % 2 == 0 ? "x" : "y";
    }
}
