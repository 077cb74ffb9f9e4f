package dev.ansatz.core.internal.read.dialect;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.CellRows;
import dev.ansatz.core.internal.read.cells.NumberSyntax;
import dev.ansatz.core.internal.read.text.DelimitedRows;
import dev.ansatz.core.toolkit.format.ReadOptions;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the delimiter of a text. A line is <i>regular</i> if it splits into the most frequent number of cells. The
 * delimiter that makes every line regular, header included, wins. If none or several do, the one wins with the largest
 * sum of the share of regular lines and the share of numeric cells.
 */
public final class Delimiters {
    /** The delimiters to try, in the order that breaks ties. */
    private static final char[] CANDIDATES = {'\t', ';', '|', ',', ' '};

    private static final int LINES_TRIED = 100;
    private static final int CELLS_TRIED = 2000;

    /** What is taken off the space's score, since spaces also occur inside values. */
    private static final double SPACE_HANDICAP = 0.25;

    /** The bonus for making every line regular. It is more than any share of numbers can make up for. */
    private static final double WHOLLY_REGULAR = 2;

    private static final Pattern AMOUNT_WITH_COMMA = Pattern.compile("[^,;|\\t]{0,4}\\d[\\d.'\\h]*,\\d+[^,;|\\t]{0,4}");

    /** The delimiter of a table of one column: a control character that does not occur in text. */
    private static final char NONE = '\u001f';

    private static final Pattern DECIMAL_COMMA = Pattern.compile("\\s*[+-]?\\d+(,\\d+)?\\s*");

    private Delimiters() {}

    /** Guesses from the first lines of the text. */
    public static char guess(String source, String sample, ReadOptions options) throws IOException {
        Map<Character, Split> splits = new LinkedHashMap<>();
        for (char candidate : CANDIDATES) {
            if (sample.indexOf(candidate) >= 0) {
                splits.put(candidate, Split.of(firstLines(sample, candidate), candidate));
            }
        }
        splits.values().removeIf(split -> split.score() == 0);
        Split byComma = splits.get(',');
        if (byComma != null && splits.values().stream().anyMatch(other -> other.explainsCommasBetter(byComma))) {
            splits.remove(',');
        }
        Split bySpace = splits.get(' ');
        if (bySpace != null && !bySpace.hasNumbers() && splits.values().stream().anyMatch(Split::hasNumbers)) {
            // Below a title of two words, rows whose names have two words would look more regular at spaces.
            splits.remove(' ');
        }
        char best = splits.values().stream()
                .max(Comparator.comparingDouble(Split::score))
                .map(Split::delimiter)
                .orElse(NONE);
        return best == ',' && isOneColumnOfDecimals(source, sample, options) ? NONE : best;
    }

    /** Tells whether the text needs FastCSV's slower parser, which allows spaces outside quotes. */
    public static boolean hasSpacesAroundQuotes(String sample, char delimiter) {
        String edge = "[\\r\\n" + String.format(Locale.ROOT, "\\x{%x}", (int) delimiter) + "]";
        return delimiter != ' '
                && Pattern.compile("(^|" + edge + ") +\"|\" +" + edge)
                        .matcher(sample)
                        .find();
    }

    /** Returns the most frequent number of cells; of equally frequent ones, that of the later line. */
    static int usualCount(List<CellRow> lines) {
        Map<Integer, Integer> frequency = new HashMap<>();
        int usual = 0;
        for (CellRow line : lines) {
            if (frequency.merge(line.count(), 1, Integer::sum) >= frequency.getOrDefault(usual, 0)) {
                usual = line.count();
            }
        }
        return usual;
    }

    /**
     * The first lines, as one delimiter splits them.
     *
     * @param delimiter the delimiter
     * @param regular the lines that have the usual number of cells
     * @param irregular how many other lines there are; a header that the delimiter does not split is one
     * @param score how much the lines look like a table, or 0 if they are none
     */
    private record Split(char delimiter, List<CellRow> regular, int irregular, double score) {
        static Split of(List<CellRow> lines, char delimiter) {
            int usual = usualCount(lines);
            List<CellRow> regular =
                    lines.stream().filter(line -> line.count() == usual).toList();
            int irregular = lines.size() - regular.size();
            double regularShare = (double) regular.size() / lines.size();
            if (usual < 2 || (delimiter == ' ' && regularShare < 0.5)) {
                return new Split(delimiter, regular, irregular, 0);
            }
            int cells = 0;
            int numbers = 0;
            for (int i = regular.size() - 1; i >= 0 && cells < CELLS_TRIED; i--) {
                for (int cell = 0; cell < usual; cell++, cells++) {
                    CellRow line = regular.get(i);
                    numbers += line.isMissing(cell) || NumberSyntax.isNumber(line, cell) ? 1 : 0;
                }
            }
            double score = regularShare + (double) numbers / cells - (delimiter == ' ' ? SPACE_HANDICAP : 0);
            return new Split(delimiter, regular, irregular, irregular == 0 ? score + WHOLLY_REGULAR : score);
        }

        boolean hasNumbers() {
            return regular.stream()
                    .anyMatch(line ->
                            IntStream.range(0, line.count()).anyMatch(cell -> NumberSyntax.isNumber(line, cell)));
        }

        /** Tells whether this split is at least as regular as that at commas, and leaves them all inside numbers. */
        boolean explainsCommasBetter(Split byComma) {
            return delimiter != ','
                    && (delimiter == ' '
                            ? regular.size() > 1 && irregular < byComma.irregular
                            : irregular <= byComma.irregular)
                    && regular.stream()
                            .skip(1)
                            .allMatch(line -> IntStream.range(0, line.count())
                                    .mapToObj(line::text)
                                    .allMatch(cell -> !cell.contains(",")
                                            || AMOUNT_WITH_COMMA.matcher(cell).matches()));
        }
    }

    private static List<CellRow> firstLines(String sample, char delimiter) throws IOException {
        CellRows reader = new DelimitedRows(
                "", new StringReader(sample), delimiter, hasSpacesAroundQuotes(sample, delimiter), false, place -> {});
        List<CellRow> lines = new ArrayList<>();
        try {
            for (CellRow line = reader.next(); line != null && lines.size() < LINES_TRIED; line = reader.next()) {
                lines.add(line.copy());
            }
            return lines;
        } catch (DataException wrongDelimiterOrBadLine) {
            // The lines so far still count. If this delimiter wins, the real reading reports the fault.
            return lines;
        }
    }

    /**
     * Tells whether lines like "1,5" are one column with decimal commas. Under a single name they could also be two
     * columns below a title, so that is an error unless the options give the decimal mark.
     */
    private static boolean isOneColumnOfDecimals(String source, String sample, ReadOptions options) {
        List<String> lines = sample.lines()
                .filter(line -> !line.isBlank())
                .limit(LINES_TRIED)
                .toList();
        if (!lines.stream().skip(1).allMatch(DECIMAL_COMMA.asMatchPredicate())) {
            return false;
        }
        if (options.find(ReadOptions.DECIMAL).isEmpty() && !lines.get(0).contains(",")) {
            throw new DataException(source
                    + " has either one column with decimal commas or two columns;"
                    + " say which with option `decimal=comma` or option `delimiter=comma`");
        }
        return options.find(ReadOptions.DECIMAL).equals(Optional.of(','));
    }
}
