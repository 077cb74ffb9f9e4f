package dev.ansatz.core.model;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.toolkit.ClassOrder;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Chooses the values of a text column that get a feature of their own. */
final class Categories {
    private static final int RARE = 2;

    /** The number of rare values from which they count as free text or names, and not as small categories. */
    private static final int LONG_TAIL = 10;

    private Categories() {}

    /**
     * Returns the column's values in order, without a long tail of rare ones. Nothing can be learned about those, and
     * they would carry single cells of the table into the model file.
     */
    static List<String> of(Column column) {
        Map<String, Long> counts = column.texts().stream()
                .filter(text -> !text.isEmpty())
                .collect(Collectors.groupingBy(text -> text, Collectors.counting()));
        List<String> frequent = counts.entrySet().stream()
                .filter(entry -> entry.getValue() > RARE)
                .map(Map.Entry::getKey)
                .toList();
        boolean trims = !column.isKept() && !frequent.isEmpty() && counts.size() - frequent.size() >= LONG_TAIL;
        return ClassOrder.of(trims ? frequent : List.copyOf(counts.keySet()));
    }
}
