package dev.ansatz.cli.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.NumberText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A set of the UCR time series archive. Its zip has no published checksum and is repacked now and then, so the values
 * are checked instead: by their number, and by a sum in which each counts according to its place.
 *
 * @param name the archive's name for the set
 * @param suffix how its files' names end in the data folder
 * @param values the number of labels and values in the training and test files together
 * @param checksum the weighted sum
 */
record UcrArchive(String name, String suffix, int values, double checksum) {
    private static final List<String> PARTS = List.of("_TRAIN", "_TEST");

    /** Allows for a copy that is printed to fewer digits. */
    private static final double TOLERANCE = 0.01;

    Publication publication() {
        Download zip = new Download(
                List.of("https://timeseriesclassification.com/aeon-toolkit/" + name + ".zip"), this::check);
        return new Publication(List.of(zip), downloaded -> {
            Map<String, byte[]> files = new LinkedHashMap<>();
            PARTS.forEach(part -> files.put(
                    "ucr/" + name + part + suffix, tsv(downloaded.get(0), part).getBytes(UTF_8)));
            return files;
        });
    }

    private void check(byte[] zip) {
        double[] all = PARTS.stream()
                .flatMap(part -> Pattern.compile("\\s").splitAsStream(tsv(zip, part)))
                .mapToDouble(Double::parseDouble)
                .toArray();
        double sum = IntStream.range(0, all.length)
                .mapToDouble(i -> all[i] * Math.cos(i))
                .sum();
        if (all.length != values || !(Math.abs(sum - checksum) <= TOLERANCE)) {
            throw new DataException("its checksum is " + NumberText.rounded(sum, 7) + " over " + all.length
                    + " values, not " + checksum + " over " + values);
        }
    }

    /** Turns each line "v1,v2,...:label" after "@data" into the label and the values, with tabs between them. */
    private String tsv(byte[] zip, String part) {
        return new String(Zips.entry(zip, name + part + ".ts"), UTF_8)
                .lines()
                .map(String::strip)
                .dropWhile(line -> !line.equalsIgnoreCase("@data"))
                .skip(1)
                .filter(line -> line.contains(":"))
                .map(line -> line.substring(line.lastIndexOf(':') + 1) + "\t"
                        + line.substring(0, line.lastIndexOf(':')).replace(',', '\t') + "\n")
                .collect(Collectors.joining());
    }
}
