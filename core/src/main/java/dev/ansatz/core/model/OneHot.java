package dev.ansatz.core.model;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Replaces each text column by one 0/1 column for each of its values, named {@code column=value}. A value first seen at
 * prediction, even up to case and spacing, is 0 in all of them, which lies between the known values. For an outlier
 * detector it is far from all of them instead, unless training showed that new values are to be expected.
 *
 * @param categories the training values of each text column
 * @param complete the text columns in which a new value is not to be expected
 */
record OneHot(Map<String, List<String>> categories, List<String> complete) implements TableStep {
    static final ModelFormat<OneHot> FORMAT =
            ModelFormat.of("one-hot", 2, OneHot.class, OneHot::write, (fields, report) -> read(fields));

    private static final int MOST_CATEGORIES = 1000;

    /**
     * The largest share of rows whose value occurs once, in a complete column. That share estimates how often a new row
     * has a new value (Good, 1953).
     */
    private static final double MOST_SINGLES = 0.02;

    /** A code that is far from 0 and 1 under any scaling. */
    private static final double FAR = -100;

    static OneHot fit(Table features) {
        Map<String, List<String>> categories = new LinkedHashMap<>();
        List<String> complete = new ArrayList<>();
        for (Column column : features.columns().stream().filter(Column::isText).toList()) {
            List<String> values = Categories.of(column);
            if (values.size() > MOST_CATEGORIES) {
                throw new DataException("column " + Messages.quote(column.name()) + " of " + features.source() + " has "
                        + values.size() + " different texts, and at most " + MOST_CATEGORIES
                        + " can be one-hot coded; leave it out with option `ignore`");
            }
            categories.put(column.name(), values);
            Map<String, Long> counts =
                    column.texts().stream().collect(Collectors.groupingBy(text -> text, Collectors.counting()));
            // Rare values that got no feature could not be told from new ones.
            if (values.size() == counts.size()
                    && Collections.frequency(counts.values(), 1L) <= Math.max(1, MOST_SINGLES * column.size())) {
                complete.add(column.name());
            }
        }
        long columns = features.columns().size()
                + categories.values().stream().mapToLong(List::size).sum();
        Memory.require(
                "one-hot coding " + Messages.list(categories.keySet()), 3.0 * Double.BYTES * features.size() * columns);
        return new OneHot(categories, complete);
    }

    /** Returns the features with a marker such as NA as a category just where it was one in training. */
    Table readAsTrained(Table features) {
        return features.withColumns(features.columns().stream()
                .map(column -> Optional.ofNullable(categories.get(column.name()))
                        .map(column::readAs)
                        .orElse(column))
                .toList());
    }

    /** Says what is coded, for the fit report. */
    String notice() {
        int columns = categories.values().stream().mapToInt(List::size).sum();
        return "the text in " + Messages.list(categories.keySet()) + " is one-hot coded as "
                + Messages.count(columns, "feature");
    }

    @Override
    public Table transform(Table features) {
        return code(features, List.of());
    }

    @Override
    public Table transformForDetector(Table features) {
        return code(features, complete);
    }

    private Table code(Table features, List<String> closed) {
        Iterator<String> names = namesAfter(features.names()).iterator();
        List<Column> coded = new ArrayList<>();
        Table noticed = features;
        for (Column column : features.columns()) {
            List<String> values = categories.get(column.name());
            if (values == null) {
                coded.add(column.withName(names.next()));
                continue;
            }
            features.requireNoMissing(column);
            ToIntFunction<String> find = Names.matcher(values);
            int[] indices = column.texts().stream().mapToInt(find).toArray();
            boolean odd = closed.contains(column.name());
            for (int value = 0; value < values.size(); value++) {
                coded.add(indicator(names.next(), indices, value, odd ? FAR : 0));
            }
            List<String> unseen = IntStream.range(0, indices.length)
                    .filter(row -> indices[row] < 0)
                    .mapToObj(column::text)
                    .distinct()
                    .toList();
            if (!unseen.isEmpty()) {
                noticed = noticed.withNotice("column " + Messages.quote(column.name())
                        + " has values that training did not, which "
                        + (odd ? "make their rows outliers: " : "count as none of the known ones: ")
                        + Messages.list(unseen));
            }
        }
        return noticed.withColumns(coded);
    }

    @Override
    public List<String> namesAfter(List<String> names) {
        Stream<String> coded = names.stream()
                .flatMap(name -> categories.containsKey(name)
                        ? categories.get(name).stream().map(value -> name + "=" + value)
                        : Stream.of(name));
        return Names.distinct(coded.toList(), renamed -> {});
    }

    private static Column indicator(String name, int[] indices, int value, double unseen) {
        return Column.ofNumbers(
                name,
                Arrays.stream(indices)
                        .mapToDouble(index -> index < 0 ? unseen : index == value ? 1 : 0)
                        .toArray());
    }

    private Fields write() {
        return Fields.empty().with("categories", Fields.of(categories)).with("complete", complete);
    }

    private static OneHot read(Fields fields) {
        Fields stored = fields.child("categories");
        Map<String, List<String>> categories = new LinkedHashMap<>();
        stored.entries().keySet().forEach(name -> categories.put(name, stored.names(name)));
        return new OneHot(categories, fields.integer("format") == 1 ? List.of() : fields.texts("complete"));
    }
}
