package dev.ansatz.core.internal.read.dialect;

import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.Cells;
import dev.ansatz.core.internal.read.cells.DoubleList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a column as numbers if every value has the same currency or percent sign, as in $13.17 or 13.2 %. */
final class UnitSigns {
    private static final Pattern SIGNED_NUMBER = Pattern.compile(
            "([-+\u2212(]?)([A-Z]{0,2}\\p{Sc}\\h?)?([-\u2212]?[.,]?\\d[\\d.,'\u2019\\h]*?)(\\h?[%\\p{Sc}])?(\\)?)");

    private UnitSigns() {}

    /**
     * Returns the cells with the numbers as they are written, so that 13.2 % is 13.2, and with their texts. Returns
     * nothing if a value lacks the sign or is no number.
     */
    static Optional<Cells> asNumbers(Cells cells, IntFunction<CellRow> placeOfRow, Decimals decimals) {
        Set<String> signs = new HashSet<>();
        Map<String, CellRow> bare = new LinkedHashMap<>();
        for (int row = 0; row < cells.texts().length; row++) {
            String text = cells.text(row);
            if (text.isEmpty() || bare.containsKey(text)) {
                continue;
            }
            Matcher parts = SIGNED_NUMBER.matcher(text);
            if (!parts.matches()
                    || (parts.group(2) == null) == (parts.group(4) == null)
                    || parts.group(1).equals("(") == parts.group(5).isEmpty()) {
                return Optional.empty();
            }
            signs.add(sign(parts));
            bare.put(text, placeOfRow.apply(row).holding(parts.group(1).replace('(', '-') + parts.group(3)));
        }
        if (signs.size() != 1) {
            return Optional.empty();
        }
        decimals.settle(List.copyOf(bare.values()), new int[] {0});
        Map<String, Double> values = new HashMap<>();
        bare.forEach((text, line) -> values.put(text, decimals.parse(line, 0)));
        if (values.containsValue(Double.NaN)) {
            return Optional.empty();
        }
        DoubleList numbers =
                DoubleList.of(cells.texts().length, row -> values.getOrDefault(cells.text(row), Double.NaN));
        return Optional.of(new Cells(numbers, cells.texts(), Cells.Kind.NUMBERS));
    }

    /** Returns the sign of a column that {@link #asNumbers} has read, and "" for any other column. */
    static String signOf(Cells cells) {
        if (cells.kind() != Cells.Kind.NUMBERS) {
            return "";
        }
        return Arrays.stream(cells.texts())
                .filter(text -> !text.isEmpty())
                .findFirst()
                .map(SIGNED_NUMBER::matcher)
                .filter(Matcher::matches)
                .map(UnitSigns::sign)
                .orElse("");
    }

    private static String sign(Matcher parts) {
        return Objects.toString(parts.group(2), Objects.toString(parts.group(4), ""))
                .replaceAll("\\h", "");
    }
}
