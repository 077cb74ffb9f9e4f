package dev.ansatz.cli.learn;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Plots the first few features against the row number, coloured by prediction. */
final class PredictionPicture {
    private static final int MOST_ROWS = 20_000;
    private static final int MOST_FEATURES = 4;

    private final Map<String, List<String>> cells = new LinkedHashMap<>();
    private final Set<String> textColumns = new HashSet<>();
    private final List<String> predictions = new ArrayList<>();

    /** Records a batch of rows: their features as the pipeline selects them, and the pipeline's outputs. */
    void add(Table features, Table outputs) {
        if (!outputs.names().contains("prediction")) {
            return;
        }
        int rows = Math.min(features.size(), MOST_ROWS - predictions.size());
        IntStream.range(0, rows).mapToObj(outputs.column("prediction")::text).forEach(predictions::add);
        for (Column column :
                features.columns(Role.FEATURE).stream().limit(MOST_FEATURES).toList()) {
            if (column.isText()) {
                textColumns.add(column.name());
            }
            IntStream.range(0, rows)
                    .mapToObj(row -> column.isText() || column.isMissing(row)
                            ? column.text(row)
                            : NumberText.shortest(column.number(row)))
                    .forEach(cells.computeIfAbsent(column.name(), name -> new ArrayList<>())::add);
        }
    }

    List<Figure> figures() {
        return cells.entrySet().stream()
                .map(column -> figure(column.getKey(), column.getValue()))
                .toList();
    }

    private Figure figure(String name, List<String> texts) {
        List<String> symbols =
                ClassOrder.of(texts.stream().filter(text -> !text.isEmpty()).toList());
        boolean words = textColumns.contains(name);
        int[] places = ClassOrder.indices(texts, symbols);
        List<Figure.Series> series = new ArrayList<>();
        for (String prediction : ClassOrder.of(predictions)) {
            int[] rows = IntStream.range(0, texts.size())
                    .filter(row -> places[row] >= 0 && predictions.get(row).equals(prediction))
                    .toArray();
            double[] heights = Arrays.stream(rows)
                    .mapToDouble(row -> words ? places[row] : Double.parseDouble(texts.get(row)))
                    .toArray();
            int group = prediction.matches("\\d{1,3}") ? Integer.parseInt(prediction) : series.size();
            series.add(new Figure.Series(
                    prediction,
                    Figure.Style.DOTS,
                    group,
                    Arrays.stream(rows).mapToDouble(row -> row + 1).toArray(),
                    heights));
        }
        String title = predictions.size() == MOST_ROWS
                ? "The first " + MOST_ROWS + " rows, by prediction"
                : "The rows, by prediction";
        return new Figure.Plot(
                title,
                "row",
                words
                        ? name + " (from 0: "
                                + Messages.list(symbols.stream().limit(4).toList()) + ")"
                        : name,
                series);
    }
}
