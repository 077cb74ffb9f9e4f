package dev.ansatz.core.toolkit.read;

import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.Cells;
import dev.ansatz.core.internal.read.cells.ColumnBuilder;
import dev.ansatz.core.internal.read.cells.DoubleList;
import dev.ansatz.core.internal.read.cells.NumberSyntax;
import dev.ansatz.core.internal.read.cells.TrailingZeros;
import java.io.Serializable;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What some cells of a column show of its type, in a size that does not grow with their number. */
final class ColumnEvidence implements Serializable {
    private static final int MOST_SPELLINGS = 256;

    /** Numbers matter only beside words, so a few will do where there are none. */
    private static final int FEW_NUMBERS = 8;

    private static final Pattern NO_UNIT = Pattern.compile("[-+\u2212()\\d.,'\u2019\\h]");

    private final Set<Cells.Kind> kinds = EnumSet.noneOf(Cells.Kind.class);
    private final Set<String> words = new HashSet<>();
    private final Set<String> numbers = new HashSet<>();
    private final Set<String> markers = new HashSet<>();

    /** The currency or percent sign of each block that has values, or "" for one without. */
    private final Set<String> signs = new HashSet<>();

    private long numbersLessWords;

    /**
     * What a whole column holds.
     *
     * @param kind numbers, text or both
     * @param markerValues the markers such as NA that are values here
     */
    record Type(Cells.Kind kind, List<String> markerValues) implements Serializable {
        /** Returns so many missing values. */
        Cells missing(int size) {
            return apply(Cells.ofNumbers(DoubleList.of(size, row -> Double.NaN)));
        }

        /** Returns the cells of one block as they are in a column of this type. */
        Cells apply(Cells cells) {
            int size = cells.numbers().size();
            if (kind == Cells.Kind.NUMBERS) {
                return new Cells(cells.numbers(), cells.texts(), kind, cells.trailingZeros(), cells.markerWords());
            }
            DoubleList values = signOf(cells).isEmpty() ? cells.numbers() : DoubleList.of(size, row -> Double.NaN);
            String[] texts = IntStream.range(0, size).mapToObj(cells::text).toArray(String[]::new);
            return new Cells(values, texts, kind, new TrailingZeros(), cells.markerWords()).readAs(markerValues);
        }
    }

    /** Adds what the cells of a block show. */
    void add(Cells block) {
        Cells cells = block.texts().length > 0 ? block.readAs(List.of()) : block;
        String sign = signOf(cells);
        int mostNumbers = cells.kind() == Cells.Kind.NUMBERS ? FEW_NUMBERS : MOST_SPELLINGS;
        int values = 0;
        for (int row = 0; row < cells.numbers().size(); row++) {
            if (!cells.isMissing(row)) {
                boolean isNumber =
                        sign.isEmpty() && !Double.isNaN(cells.numbers().get(row));
                numbersLessWords += isNumber ? 1 : -1;
                values++;
                boolean wanted = isNumber
                        ? numbers.size() < mostNumbers && (cells.texts().length > 0 || values <= MOST_SPELLINGS)
                        : words.size() < MOST_SPELLINGS;
                if (wanted) {
                    (isNumber ? numbers : words).add(cells.text(row));
                }
            }
        }
        markers.addAll(cells.markerWords().rows().keySet());
        if (values > 0 || cells.kind() == Cells.Kind.TEXT) {
            kinds.add(cells.kind());
            signs.add(sign);
        }
    }

    /** Adds what later cells show. */
    void add(ColumnEvidence later) {
        kinds.addAll(later.kinds);
        markers.addAll(later.markers);
        signs.addAll(later.signs);
        numbersLessWords += later.numbersLessWords;
        later.words.stream().takeWhile(word -> words.size() < MOST_SPELLINGS).forEach(words::add);
        later.numbers.stream()
                .takeWhile(number -> numbers.size() < MOST_SPELLINGS)
                .forEach(numbers::add);
    }

    /** Lets a {@link ColumnBuilder} decide, on a short column with the same spellings and the same majority. */
    Type decide() {
        if (signs.size() == 1 && !signs.contains("")) {
            return new Type(Cells.Kind.NUMBERS, List.of());
        }
        ColumnBuilder column = new ColumnBuilder(kinds.equals(Set.of(Cells.Kind.TEXT)));
        numbers.forEach(number -> column.add(number, 0));
        words.forEach(word -> column.add(word, Double.NaN));
        boolean mostlyNumbers = numbersLessWords >= 0;
        (mostlyNumbers ? numbers : words)
                .stream()
                        .findFirst()
                        .ifPresent(text -> IntStream.rangeClosed(0, mostlyNumbers ? words.size() : numbers.size())
                                .forEach(again -> column.add(text, mostlyNumbers ? 0 : Double.NaN)));
        markers.forEach(marker -> column.add(new CellRow("").holding(marker), 0, Double.NaN));
        Cells decided = column.finish();
        return kinds.equals(Set.of(Cells.Kind.MIXED))
                ? new Type(Cells.Kind.MIXED, List.of())
                : new Type(decided.kind(), decided.markersAsValues());
    }

    /** Returns the sign that the reader has taken off a block's values to get their numbers, or "". */
    private static String signOf(Cells cells) {
        return cells.kind() != Cells.Kind.NUMBERS
                ? ""
                : Arrays.stream(cells.texts())
                        .filter(text -> !text.isEmpty())
                        .findFirst()
                        .filter(text -> !NumberSyntax.isNumber(new CellRow("").holding(text), 0))
                        .map(text -> NO_UNIT.matcher(text).replaceAll(""))
                        .orElse("");
    }
}
