package dev.ansatz.core.model;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Statistics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Replaces missing values with the training median, or in a text column with the most frequent value. Every feature
 * gets one, since a value can be missing at prediction where none was in training.
 *
 * @param medians the imputed value of each numeric feature
 * @param modes the imputed value of each text feature
 * @param passesNumbers whether missing numbers stay missing, so that there are no medians
 */
record Imputer(Map<String, Double> medians, Map<String, String> modes, boolean passesNumbers) implements TableStep {
    static final ModelFormat<Imputer> FORMAT =
            ModelFormat.of("gap-filler", 2, Imputer.class, Imputer::write, (fields, report) -> read(fields));

    /** Learns the medians and modes. Every feature must have at least one value. */
    static Imputer fit(Table features, Run run) {
        List<Column> numeric =
                features.columns().stream().filter(column -> !column.isText()).toList();
        List<Double> values = Parallel.map(
                run,
                numeric.size(),
                i -> numeric.get(i).isSparse()
                        ? 0
                        : Statistics.median(numeric.get(i).numbers()));
        Map<String, Double> medians = new LinkedHashMap<>();
        numeric.forEach(column -> medians.put(column.name(), values.get(medians.size())));
        return new Imputer(medians, ofTexts(features).modes(), false);
    }

    /** Learns the modes alone, and passes missing numbers on. */
    static Imputer ofTexts(Table features) {
        Map<String, String> modes = new LinkedHashMap<>();
        features.columns().stream().filter(Column::isText).forEach(column -> modes.put(column.name(), mode(column)));
        return new Imputer(Map.of(), modes, true);
    }

    @Override
    public Table transform(Table features) {
        List<Column> filled = new ArrayList<>();
        List<String> withMissing = new ArrayList<>();
        for (Column column : features.columns()) {
            boolean hasMissing = (modes.containsKey(column.name()) || !passesNumbers) && column.hasMissing();
            filled.add(hasMissing ? fill(column) : column);
            if (hasMissing) {
                withMissing.add(column.name());
            }
        }
        if (withMissing.isEmpty()) {
            return features;
        }
        String ofTexts = passesNumbers ? "rows' most frequent value" : "median or most frequent value";
        String statistic = withMissing.stream().anyMatch(modes::containsKey) ? ofTexts : "median";
        return features.withColumns(filled)
                .withNotice("missing values in " + Messages.list(withMissing) + " are filled with the training "
                        + statistic);
    }

    @Override
    public List<String> namesAfter(List<String> names) {
        if (!passesNumbers && !names.stream().allMatch(name -> medians.containsKey(name) != modes.containsKey(name))) {
            throw new IllegalArgumentException("the imputer should have one value for each column");
        }
        return names;
    }

    private Column fill(Column column) {
        String mode = modes.get(column.name());
        if (mode != null) {
            return Column.ofText(
                    column.name(),
                    column.texts().stream()
                            .map(text -> text.isEmpty() ? mode : text)
                            .toList());
        }
        double median = Objects.requireNonNull(medians.get(column.name()));
        return Column.ofNumbers(
                column.name(),
                Arrays.stream(column.numbers())
                        .map(value -> Double.isNaN(value) ? median : value)
                        .toArray());
    }

    private static String mode(Column column) {
        Map<String, Integer> counts = new TreeMap<>();
        column.texts().stream().filter(text -> !text.isEmpty()).forEach(text -> counts.merge(text, 1, Integer::sum));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private Fields write() {
        return Fields.empty()
                .with("numeric", List.copyOf(medians.keySet()))
                .with("medians", List.copyOf(medians.values()))
                .with("mostFrequent", Fields.of(modes))
                .with("passesNumbers", passesNumbers);
    }

    private static Imputer read(Fields fields) {
        List<String> names = fields.texts("numeric");
        double[] values = fields.numbers("medians", names.size());
        Map<String, Double> medians = new LinkedHashMap<>();
        IntStream.range(0, values.length).forEach(i -> medians.put(names.get(i), values[i]));
        Fields stored = fields.child("mostFrequent");
        Map<String, String> modes = new LinkedHashMap<>();
        stored.entries().keySet().forEach(name -> modes.put(name, stored.text(name)));
        return new Imputer(medians, modes, fields.has("passesNumbers") && fields.flag("passesNumbers"));
    }
}
