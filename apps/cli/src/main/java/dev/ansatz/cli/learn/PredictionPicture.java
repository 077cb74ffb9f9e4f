package dev.ansatz.cli.learn;

import dev.ansatz.cli.streams.TimeAxis;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.NumberText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Draws the first features over the first rows, or over their times if they have any, coloured by prediction. A
 * predicted number has no colour, and is drawn over each feature instead.
 */
final class PredictionPicture {
    private static final int MOST_ROWS = 20_000;
    private static final int MOST_FEATURES = 4;

    private final Map<String, List<String>> cells = new LinkedHashMap<>();
    private final Set<String> textColumns = new HashSet<>();
    private final List<String> predictions = new ArrayList<>();
    private final List<String> ids = new ArrayList<>();
    private String idName = "";
    private boolean numeric;

    /** Records a batch of rows: their features as the pipeline selects them, and the pipeline's outputs. */
    void add(Table features, Table outputs, boolean inTime) {
        if (!outputs.names().contains("prediction")) {
            return;
        }
        int rows = Math.min(features.size(), MOST_ROWS - predictions.size());
        IntStream.range(0, rows).mapToObj(outputs.column("prediction")::text).forEach(predictions::add);
        // The numbers that a model of a series predicts are its states.
        numeric = !inTime && !outputs.column("prediction").isText();
        for (Column id : inTime ? outputs.columns(Role.ID) : List.<Column>of()) {
            idName = id.name();
            IntStream.range(0, rows).mapToObj(id::text).forEach(ids::add);
        }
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
        TimeAxis axis = TimeAxis.of(idName, ids)
                .orElseGet(() -> new TimeAxis(
                        "row",
                        IntStream.rangeClosed(1, predictions.size())
                                .asDoubleStream()
                                .toArray()));
        return cells.entrySet().stream()
                .map(column -> figure(column.getKey(), column.getValue(), axis))
                .toList();
    }

    private Figure figure(String name, List<String> texts, TimeAxis axis) {
        List<String> symbols =
                ClassOrder.of(texts.stream().filter(text -> !text.isEmpty()).toList());
        boolean words = textColumns.contains(name);
        int[] places = ClassOrder.indices(texts, symbols);
        double[] values = IntStream.range(0, texts.size())
                .mapToDouble(
                        row -> places[row] < 0 ? Double.NaN : words ? places[row] : Double.parseDouble(texts.get(row)))
                .toArray();
        Figure.Axis valueAxis = words ? Figure.Axis.named(symbols) : Figure.Axis.LINEAR;
        String rows = predictions.size() == MOST_ROWS ? "the first " + MOST_ROWS + " rows" : "the rows";
        if (numeric) {
            double[] predicted = predictions.stream()
                    .mapToDouble(text -> text.isEmpty() ? Double.NaN : Double.parseDouble(text))
                    .toArray();
            return new Figure.Plot(
                            "Predictions for " + rows,
                            name,
                            "prediction",
                            List.of(new Figure.Series("", Figure.Style.DOTS, 0, values, predicted)))
                    .withAxes(valueAxis, Figure.Axis.LINEAR);
        }
        List<Figure.Series> series = new ArrayList<>();
        for (String prediction : ClassOrder.of(predictions)) {
            int[] own = IntStream.range(0, texts.size())
                    .filter(row -> predictions.get(row).equals(prediction))
                    .toArray();
            int group = prediction.matches("\\d{1,3}") ? Integer.parseInt(prediction) : series.size();
            series.add(new Figure.Series(
                    prediction,
                    Figure.Style.DOTS,
                    group,
                    Arrays.stream(own).mapToDouble(row -> axis.places()[row]).toArray(),
                    Arrays.stream(own).mapToDouble(row -> values[row]).toArray()));
        }
        return new Figure.Plot("Predictions for " + rows, axis.label(), name, series)
                .withAxes(Figure.Axis.LINEAR, valueAxis);
    }
}
