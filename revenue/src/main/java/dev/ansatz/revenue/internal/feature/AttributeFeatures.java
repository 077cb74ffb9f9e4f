package dev.ansatz.revenue.internal.feature;

import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.revenue.internal.log.AttributeCells;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The features of an attribute: whether it is missing; its number, or for text whether it is none of the categories;
 * and an indicator for each category.
 *
 * @param categories the values that were frequent in training
 */
record AttributeFeatures(String column, boolean numeric, List<String> categories) implements FeatureGroup {
    private static final int FEWEST_USERS = 20;
    private static final int MOST_CATEGORIES = 50;

    /** An attribute is numeric if this share of its values are numbers. A word such as "unknown" is then missing. */
    private static final double NUMERIC_SHARE = 0.9;

    /** Numbers with at most so many values may be codes, and get categories too. */
    private static final int MOST_CODES = 12;

    /** Finds the kind and the categories of an attribute, given the training users' values. */
    static FeatureGroup fit(String column, List<String> values) {
        Map<String, Long> counts = values.stream()
                .filter(value -> !value.isEmpty())
                .collect(Collectors.groupingBy(value -> value, TreeMap::new, Collectors.counting()));
        long known = counts.values().stream().mapToLong(count -> count).sum();
        long numbers = counts.entrySet().stream()
                .filter(entry -> !Double.isNaN(AttributeCells.numberOf(entry.getKey())))
                .mapToLong(Map.Entry::getValue)
                .sum();
        boolean numeric = numbers >= NUMERIC_SHARE * known;
        boolean coded = !numeric || (counts.size() > 2 && counts.size() <= MOST_CODES);
        return new AttributeFeatures(
                column,
                numeric,
                counts.entrySet().stream()
                        .filter(entry -> coded && entry.getValue() >= FEWEST_USERS)
                        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                        .limit(MOST_CATEGORIES)
                        .map(Map.Entry::getKey)
                        .toList());
    }

    static FeatureGroup read(Fields fields) {
        return new AttributeFeatures(fields.text("attribute"), fields.flag("numeric"), fields.texts("categories"));
    }

    @Override
    public List<String> names() {
        return Stream.concat(
                        Stream.of(column + ": missing", column + (numeric ? ": value" : ": other")),
                        categories.stream().map(category -> column + " is " + category))
                .toList();
    }

    @Override
    public Block of(UserProfiles users, int age) {
        List<String> values = users.attribute(column, age);
        Block rows = Block.zeros(values.size(), 2 + categories.size());
        for (int user = 0; user < values.size(); user++) {
            String value = values.get(user);
            int category = categories.indexOf(value);
            double other = category < 0 && !value.isEmpty() ? 1 : 0;
            rows.set(user, 1, numeric ? AttributeCells.numberOf(value) : other);
            rows.set(user, 0, value.isEmpty() || Double.isNaN(rows.get(user, 1)) ? 1 : 0);
            if (category >= 0) {
                rows.set(user, 2 + category, 1);
            }
        }
        return rows;
    }

    @Override
    public Fields write() {
        return Fields.empty().with("attribute", column).with("numeric", numeric).with("categories", categories);
    }
}
