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
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the delimiter of a text: the one that gives the most regular table, with the most numbers in it. */
public final class Delimiters {
    /** In the order that breaks ties. */
    private static final char[] CANDIDATES = {'\t', ';', '|', ',', ' '};

    private static final int LINES_TRIED = 100;
    private static final int CELLS_TRIED = 2000;

    /** Spaces also occur inside values, so they must win clearly. */
    private static final double SPACE_HANDICAP = 0.25;

    /** For a table of one column: a character that no text holds. */
    private static final char NONE = '\u001f';

    private static final Pattern DECIMAL_COMMA = Pattern.compile("\\s*[+-]?\\d+(,\\d+)?\\s*");

    private Delimiters() {}

    /** Guesses from the first lines of the text. */
    public static char guess(String source, String sample, ReadOptions options) throws IOException {
        char best = NONE;
        double bestScore = 0;
        for (char candidate : CANDIDATES) {
            double score = sample.indexOf(candidate) < 0 ? 0 : score(firstLines(sample, candidate), candidate);
            if (score > bestScore) {
                best = candidate;
                bestScore = score;
            }
        }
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

    private static double score(List<CellRow> lines, char delimiter) {
        int usual = usualCount(lines);
        List<CellRow> regular =
                lines.stream().filter(line -> line.count() == usual).toList();
        double regularShare = (double) regular.size() / lines.size();
        if (usual < 2 || (delimiter == ' ' && regularShare < 0.5)) {
            return 0;
        }
        int cells = 0;
        int numbers = 0;
        for (int i = regular.size() - 1; i >= 0 && cells < CELLS_TRIED; i--) {
            for (int cell = 0; cell < usual; cell++, cells++) {
                CellRow line = regular.get(i);
                numbers += line.isMissing(cell) || NumberSyntax.isNumber(line, cell) ? 1 : 0;
            }
        }
        return regularShare + (double) numbers / cells - (delimiter == ' ' ? SPACE_HANDICAP : 0);
    }

    private static List<CellRow> firstLines(String sample, char delimiter) throws IOException {
        CellRows reader = new DelimitedRows(
                "", new StringReader(sample), delimiter, hasSpacesAroundQuotes(sample, delimiter), place -> {});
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

    /** One name above lines like "1,5" is a column of decimals, or two columns under a title: only the user knows. */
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
