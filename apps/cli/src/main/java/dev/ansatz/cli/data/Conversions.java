package dev.ansatz.cli.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.read.Records;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.Sources;

/** Turns published files, whose checksums have been compared, into CSV. */
final class Conversions {
    static final String RETAIL_WORKBOOK = "Online Retail.xlsx";

    private static final int USPS_SIDE = 16;
    private static final int PHONEME_CLASSES = 13;
    private static final int IMAGE_DIGITS = 8;

    private Conversions() {}

    /** Converts USPS. Its array is pixels x images x digits, with pixels column by column and the digit 0 last. */
    static String usps(List<byte[]> files) throws IOException {
        Matrix data = variable(files.get(0), "data");
        int pixels = USPS_SIDE * USPS_SIDE;
        int perDigit = data.getDimensions()[1];
        StringBuilder csv = new StringBuilder(header("p%03d", 0, pixels, "digit"));
        for (int image = 0; image < data.getNumElements() / pixels; image++) {
            for (int pixel = 0; pixel < pixels; pixel++) {
                csv.append(data.getLong(image * pixels + pixel % USPS_SIDE * USPS_SIDE + pixel / USPS_SIDE))
                        .append(',');
            }
            csv.append((image / perDigit + 1) % 10).append('\n');
        }
        return csv.toString();
    }

    /** Converts the image benchmark without its repeated rows, which leaves the 2086 that the papers use. */
    static String image(List<byte[]> files) throws IOException {
        Matrix data = variable(files.get(0), "data");
        Matrix target = variable(files.get(0), "target");
        return IntStream.range(0, data.getNumRows())
                .mapToObj(row -> IntStream.range(0, data.getNumCols())
                                .mapToObj(column -> NumberText.rounded(data.getDouble(row, column), IMAGE_DIGITS) + ",")
                                .collect(Collectors.joining())
                        + target.getLong(row) + "\n")
                .distinct()
                .collect(Collectors.joining("", header("x%02d", 1, data.getNumCols(), "label"), ""));
    }

    /** Joins LVQ_PAK's two example files and keeps the most frequent phonemes, which gives the papers' 3656 rows. */
    static String phoneme(List<byte[]> files) {
        List<List<String>> rows = files.stream()
                .flatMap(Conversions::rows)
                .filter(row -> !row.get(0).startsWith("#"))
                .filter(row -> row.size() > 1)
                .toList();
        Function<List<String>, String> label = row -> row.get(row.size() - 1);
        Set<String> frequent =
                rows.stream().collect(Collectors.groupingBy(label, Collectors.counting())).entrySet().stream()
                        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                        .limit(PHONEME_CLASSES)
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toSet());
        return rows.stream()
                .filter(row -> frequent.contains(label.apply(row)))
                .map(row -> String.join(",", row) + "\n")
                .collect(Collectors.joining("", header("c%02d", 1, rows.get(0).size() - 1, "phoneme"), ""));
    }

    /** Adds a header to a file that has one state number on each line. */
    static String trajectory(List<byte[]> files) {
        return rows(files.get(0)).map(row -> row.get(0) + "\n").collect(Collectors.joining("", "state\n", ""));
    }

    static String cdnow(List<byte[]> files) {
        return rows(files.get(0))
                .skip(1)
                .map(row -> Integer.parseInt(row.get(0)) + "," + row.get(1).replaceFirst("(....)(..)(..)", "$1-$2-$3")
                        + "," + row.get(2) + "," + row.get(3) + "\n")
                .collect(Collectors.joining("", "customer,date,quantity,amount\n", ""));
    }

    static String onlineRetail(List<byte[]> files) {
        StringBuilder csv = new StringBuilder();
        InputStream workbook = new ByteArrayInputStream(Zips.entry(files.get(0), RETAIL_WORKBOOK));
        Records.read(workbook, RETAIL_WORKBOOK, 0, ReadOptions.NONE, records -> {
            List<String> names = records.heading().names();
            csv.append(String.join(",", names)).append('\n');
            while (records.next()) {
                csv.append(IntStream.range(0, names.size())
                        .mapToObj(records::text)
                        .map(Conversions::quoted)
                        .collect(Collectors.joining(",", "", "\n")));
            }
        });
        return csv.toString();
    }

    private static String quoted(String cell) {
        return cell.contains(",") || cell.contains("\"") ? '"' + cell.replace("\"", "\"\"") + '"' : cell;
    }

    private static Stream<List<String>> rows(byte[] file) {
        return new String(file, UTF_8)
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> List.of(line.strip().split("\\s+", -1)));
    }

    private static Matrix variable(byte[] file, String name) throws IOException {
        return Mat5.newReader(Sources.wrap(file)).readMat().getMatrix(name);
    }

    private static String header(String format, int first, int count, String label) {
        return IntStream.range(first, first + count)
                        .mapToObj(number -> String.format(Locale.ROOT, format, number) + ",")
                        .collect(Collectors.joining())
                + label + "\n";
    }
}
