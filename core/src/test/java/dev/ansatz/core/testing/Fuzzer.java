package dev.ansatz.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.DataException;
import dev.ansatz.core.ModelFileException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Damages a file in seeded ways, and lets only the named exceptions out. For a long run, set -Dfuzz.rounds. */
public final class Fuzzer {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 300);
    private static final List<String> SPLINTERS = List.of(
            ",",
            ";",
            "\t",
            " ",
            "\n",
            "\r",
            "\"",
            "'",
            "\\",
            "{",
            "}",
            "[",
            "]",
            ":",
            "%",
            "#",
            "?",
            "-",
            ".",
            "0",
            "1e308",
            "1e-320",
            "2147483647",
            "99999999999999999999",
            "null",
            "[]",
            "\"Infinity\"",
            "@data\n",
            "\u00ff\u00ff\u00ff\u007f",
            "\0");

    private Fuzzer() {}

    /** Hands damaged copies of the file to the consumer, which may throw a DataException or a ModelFileException. */
    public static void run(byte[] file, Consumer<byte[]> consumer) {
        consumer.accept(file);
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            SplittableRandom random = new SplittableRandom(round);
            StringBuilder damaged = new StringBuilder(new String(file, StandardCharsets.ISO_8859_1));
            for (int edits = random.nextInt(1, 5); edits > 0 && !damaged.isEmpty(); edits--) {
                damage(damaged, random);
            }
            try {
                consumer.accept(damaged.toString().getBytes(StandardCharsets.ISO_8859_1));
            } catch (DataException | ModelFileException named) {
                refused++;
            } catch (RuntimeException | Error other) {
                throw new AssertionError("round " + round + " let out " + other + " for:\n" + damaged, other);
            }
        }
        assertThat(refused).as("damaged copies that were refused").isPositive();
    }

    private static void damage(StringBuilder file, SplittableRandom random) {
        int at = random.nextInt(file.length());
        int end = Math.min(file.length(), at + random.nextInt(1, 12));
        String splinter = SPLINTERS.get(random.nextInt(SPLINTERS.size()));
        Matcher number = Pattern.compile("-?\\d[\\d.E-]*").matcher(file);
        switch (random.nextInt(8)) {
            case 0 -> file.setCharAt(at, (char) random.nextInt(256));
            case 1 -> file.delete(at, end);
            case 2 -> file.insert(at, splinter);
            case 3 -> file.replace(at, Math.min(file.length(), at + splinter.length()), splinter);
            case 4 -> file.insert(random.nextInt(file.length()), file.substring(at, end));
            case 5 -> file.setLength(random.nextInt(4) == 0 ? at : file.length());
            default ->
                file.replace(number.find(at) ? number.start() : at, number.find(at) ? number.end() : at, splinter);
        }
    }
}
