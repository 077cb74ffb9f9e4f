package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.toolkit.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a sample must not miss.
 *
 * @param firstRows for each column, the first row of each class or text; of a numeric feature, that of any value
 * @param withMissing the columns that have a missing value
 */
record Census(List<Map<String, Integer>> firstRows, BitSet withMissing) implements Serializable {
    /** One more than can be classes, or be one-hot coded. */
    private static final int MOST_TEXTS = 1001;

    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

    static Census of(ColumnBatch batch, int first) {
        Census census = new Census(new ArrayList<>(), new BitSet());
        for (int j = 0; j < batch.slots().size(); j++) {
            Column column = batch.column(j);
            boolean eachCounts = column.isText() || column.role() == Role.LABEL;
            Map<String, Integer> rows = new LinkedHashMap<>();
            for (int row = 0; row < batch.size(); row++) {
                if (column.isMissing(row)) {
                    census.withMissing.set(j);
                } else if (rows.size() < (eachCounts ? MOST_TEXTS : 1)) {
                    rows.putIfAbsent(eachCounts ? column.text(row) : "", first + row);
                }
            }
            census.firstRows.add(rows);
        }
        return census;
    }

    Census plus(Census later) {
        withMissing.or(later.withMissing);
        for (int j = 0; j < firstRows.size(); j++) {
            Map<String, Integer> rows = firstRows.get(j);
            later.firstRows.get(j).forEach((text, row) -> {
                if (rows.size() < MOST_TEXTS) {
                    rows.putIfAbsent(text, row);
                }
            });
        }
        return this;
    }

    /** Returns at least the number of features after one-hot coding. More texts than can be coded never are. */
    int codedWidth() {
        return firstRows.stream()
                .mapToInt(rows -> rows.size() < MOST_TEXTS ? Math.max(1, rows.size()) : 1)
                .sum();
    }

    Set<Integer> witnesses() {
        return firstRows.stream().flatMap(rows -> rows.values().stream()).collect(Collectors.toSet());
    }

    /** Refuses what would be misread, or would fail in the middle of the fit. */
    void requireUsable(List<Slot> slots, Columns columns, Missing missing) {
        for (int j = 0; j < slots.size(); j++) {
            Slot slot = slots.get(j);
            String name = "column " + Messages.quote(slot.name());
            Set<String> texts = firstRows.get(j).keySet();
            if (withMissing.get(j) && missing == Missing.REFUSE) {
                throw new DataException(
                        name + " has a null; fill it in, or use option `missing=median` or option `missing=drop`");
            }
            if (slot.role() == Role.LABEL && texts.size() == MOST_TEXTS) {
                throw new DataException(name + " has over " + (MOST_TEXTS - 1)
                        + " different values: measurements, not classes; name the column of classes as the label");
            }
            if (slot.role() == Role.FEATURE && !columns.isText(slot.name()) && 2 * numbersAmong(texts) > texts.size()) {
                throw new DataException(name + " holds numbers as strings; cast it to double, or if they are"
                        + " categories name it with option `text`");
            }
        }
    }

    private static long numbersAmong(Set<String> texts) {
        return texts.stream().filter(text -> NUMBER.matcher(text).matches()).count();
    }
}
