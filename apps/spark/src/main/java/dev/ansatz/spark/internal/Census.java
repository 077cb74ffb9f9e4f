package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.toolkit.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a sample must not miss.
 *
 * @param firstRows for each column, the first row of each class or text; of a numeric feature, that of any value
 * @param firstMissing by column, the first row with a missing value
 * @param firstWords by numeric feature, the first row with something else than a finite number
 */
record Census(
        List<Map<String, Integer>> firstRows, Map<Integer, Integer> firstMissing, Map<Integer, Integer> firstWords)
        implements Serializable {
    /** One more than can be classes, or be one-hot coded. */
    private static final int MOST_TEXTS = 1001;

    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

    /** Looks at the features and the label of some rows, the first of which has this number. */
    static Census of(Table table, int first) {
        Census census = new Census(new ArrayList<>(), new HashMap<>(), new HashMap<>());
        for (int j = 0; j < table.columns().size(); j++) {
            Column column = table.columns().get(j);
            boolean used = column.role() == Role.FEATURE || column.role() == Role.LABEL;
            census.firstRows.add(used ? census.scan(column, j, first) : new HashMap<>());
        }
        return census;
    }

    private Map<String, Integer> scan(Column column, int place, int first) {
        boolean eachCounts = column.isText() || column.role() == Role.LABEL;
        Map<String, Integer> rows = new LinkedHashMap<>();
        for (int row = 0; row < column.size(); row++) {
            if (column.isMissing(row)) {
                firstMissing.putIfAbsent(place, first + row);
            } else if (!eachCounts && !Double.isFinite(column.number(row))) {
                firstWords.putIfAbsent(place, first + row);
            } else if (rows.size() < (eachCounts ? MOST_TEXTS : 1)) {
                rows.putIfAbsent(eachCounts ? column.text(row) : "", first + row);
            }
        }
        return rows;
    }

    Census plus(Census other) {
        other.firstMissing.forEach((column, row) -> firstMissing.merge(column, row, Math::min));
        other.firstWords.forEach((column, row) -> firstWords.merge(column, row, Math::min));
        for (int j = 0; j < firstRows.size(); j++) {
            Map<String, Integer> rows = firstRows.get(j);
            other.firstRows.get(j).forEach((text, row) -> {
                if (rows.size() < MOST_TEXTS) {
                    rows.merge(text, row, Math::min);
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

    /** Returns the rows with which a sample has every class and text, and any fault that a fit must refuse. */
    Set<Integer> witnesses() {
        return Stream.concat(firstRows.stream(), Stream.of(firstMissing, firstWords))
                .flatMap(rows -> rows.values().stream())
                .collect(Collectors.toSet());
    }

    /** Refuses a label with more classes than a sample is sure to have. */
    void requireFewClasses(Table sample) {
        for (Column label : sample.columns(Role.LABEL)) {
            if (firstRows.get(sample.columns().indexOf(label)).size() == MOST_TEXTS) {
                throw new DataException("column " + Messages.quote(label.name()) + " has over " + (MOST_TEXTS - 1)
                        + " different values: measurements, not classes; name the column of classes as the label");
            }
        }
    }

    /** Refuses the columns of a data frame that would be misread, or would fail in the middle of the fit. */
    void requireUsable(Table sample, Columns columns, Missing missing) {
        for (int j = 0; j < firstRows.size(); j++) {
            Column column = sample.columns().get(j);
            String name = "column " + Messages.quote(column.name());
            Set<String> texts = firstRows.get(j).keySet();
            if (firstMissing.containsKey(j) && missing == Missing.REFUSE) {
                throw new DataException(
                        name + " has a null; fill it in, or use option `missing=median` or option `missing=drop`");
            }
            if (column.role() == Role.FEATURE
                    && !columns.isText(column.name())
                    && 2 * numbersAmong(texts) > texts.size()) {
                throw new DataException(name + " holds numbers as strings; cast it to double, or if they are"
                        + " categories name it with option `text`");
            }
        }
    }

    private static long numbersAmong(Set<String> texts) {
        return texts.stream().filter(text -> NUMBER.matcher(text).matches()).count();
    }
}
