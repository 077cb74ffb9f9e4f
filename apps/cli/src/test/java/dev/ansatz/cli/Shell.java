package dev.ansatz.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.io.AtomicFile;
import dev.ansatz.core.toolkit.text.JsonReader;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** Runs the command line in this JVM, or the finished jar in another. */
final class Shell {
    static final Path JAR = Path.of("target", "ansatz.jar").toAbsolutePath();
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Shell() {}

    /** What a command left behind. */
    record Outcome(int status, String out, String err) {
        /** Returns the output of a command that must have succeeded. */
        String ok() {
            assertThat(status).as(err).isZero();
            return out;
        }

        Fields json() throws IOException {
            return JsonReader.read(new ByteArrayInputStream(ok().getBytes(UTF_8)));
        }

        /** Checks that the command failed with one line of explanation and no stack trace. */
        void failed(int expectedStatus, String... parts) {
            assertThat(status).as(err).isEqualTo(expectedStatus);
            assertThat(err.lines().filter(line -> !line.startsWith("note: ")))
                    .singleElement()
                    .asString()
                    .startsWith("ansatz: ")
                    .contains(parts)
                    .doesNotContain("Exception", "unexpected");
        }
    }

    /** Runs a command whose words are separated by spaces; each {} stands for the next value. */
    static Outcome ansatz(String command, Object... values) {
        return withInput("", command, values);
    }

    static Outcome withInput(String input, String command, Object... values) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(input.getBytes(UTF_8)), out, new PrintStream(err, true, UTF_8), false);
        int status = Ansatz.run(terminal, words(command, values).toArray(String[]::new));
        return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Runs a program in a folder, feeding its standard input until it stops reading. */
    static Outcome process(Path folder, AtomicFile.Content input, List<String> command)
            throws IOException, InterruptedException {
        Path out = Files.createTempFile(folder, "out", ".txt");
        Path err = Files.createTempFile(folder, "err", ".txt");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try (OutputStream in = new BufferedOutputStream(process.getOutputStream())) {
            input.writeTo(in);
        } catch (IOException stoppedReading) {
            assertThat(stoppedReading).hasMessageMatching("(?i).*(pipe|closed).*");
        }
        return new Outcome(process.waitFor(), Files.readString(out), Files.readString(err));
    }

    /** Runs the jar; the flags for Java come before the word "ansatz". */
    static Outcome jar(Path folder, AtomicFile.Content input, String command, Object... values)
            throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(words(command, values));
        int at = words.indexOf("ansatz");
        words.set(at, JAR.toString());
        words.add(at, "-jar");
        words.add(0, JAVA);
        return process(folder, input, words);
    }

    private static List<String> words(String command, Object... values) {
        Iterator<Object> remaining = List.of(values).iterator();
        return Pattern.compile(" ")
                .splitAsStream(command)
                .filter(word -> !word.isEmpty())
                .map(word -> word.equals("{}") ? remaining.next().toString() : word)
                .toList();
    }
}
