package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What {@code ansatz show} says of a {@link SeriesClassifier}: the views' weights, and where given series differ. */
final class SeriesReport {
    private static final int EXPLAINED_SERIES = 200;
    private static final int DRAWN_SERIES = 30;

    private SeriesReport() {}

    static Report of(SeriesClassifier model) {
        return weights(model).build();
    }

    static Report of(SeriesClassifier model, PlottedRows rows) {
        int[] sample = Seeds.sample(rows.features().rows(), EXPLAINED_SERIES, Seeds.stream(0, 0));
        Matrix parts = model.explain(rows.features().selectRows(sample), Run.defaults())
                .contributions();
        double[] means = IntStream.range(0, parts.columns())
                .mapToDouble(part -> Arrays.stream(parts.column(part)).average().orElse(0))
                .toArray();
        boolean byPart = model.features().channels() == 1;
        int channel = byPart ? 0 : Matrix.of(means).view().largestIn(0);
        return weights(model)
                .figure(curves(model, rows, channel))
                .figure(new Figure.Bars(
                        "What decides their classes",
                        byPart ? "eighth of the series" : "channel",
                        "mean contribution to the margin",
                        model.contributionNames().stream()
                                .map(name -> name.substring(name.indexOf('_') + 1))
                                .toList(),
                        Map.of("contribution", means)))
                .build();
    }

    private static Report.Builder weights(SeriesClassifier model) {
        List<View> views = model.features().views();
        List<View.Kind> kinds = List.of(View.Kind.values());
        List<String> titles = kinds.stream().map(View.Kind::title).toList();
        double[] byKind = kinds.stream()
                .mapToDouble(kind -> percent(model, views, view -> view.kind() == kind))
                .toArray();
        List<String> scales = IntStream.iterate(
                        1, scale -> scale <= model.features().largestScale(), scale -> 2 * scale)
                .mapToObj(Integer::toString)
                .toList();
        Matrix byScale = Matrix.of(
                SeriesFeatures.ORDERS.size(),
                scales.size(),
                (order, level) -> percent(model, views, view -> view.order() == order && view.scale() == 1 << level));
        Table table = Table.of(Column.ofText("views", titles), Column.ofNumbers("weight, %", byKind));
        return Report.titled(Messages.count(views.size(), "view") + " of a series")
                .note("Ridge regression on " + model.features().dimension() + " features, with α = "
                        + NumberText.shortest(model.alpha()) + ".")
                .table("The weight of each kind of view:", table)
                .table(
                        "That of the pooled states, by time scale and input:",
                        Table.ofRows("time scale", scales, SeriesFeatures.ORDERS, byScale.transposed()))
                .export(table)
                .figure(new Figure.Bars("The weights of the views", "", "weight, %", titles, Map.of("weight", byKind)))
                .figure(new Figure.HeatMap(
                        "The weights of the pooled states, in %",
                        "time scale, in steps", "", scales, SeriesFeatures.ORDERS, byScale));
    }

    /** Draws one channel of a few series, over the eighths of each one's own length. */
    private static Figure curves(SeriesClassifier model, PlottedRows rows, int channel) {
        int[] sample = Seeds.sample(rows.features().rows(), DRAWN_SERIES, Seeds.stream(0, 0));
        List<Matrix> series = model.features().map().series(rows.features().selectRows(sample));
        List<String> labels = rows.labels().isEmpty()
                ? model.predict(rows.features().selectRows(sample))
                : IntStream.of(sample).mapToObj(rows.labels()::get).toList();
        List<String> names = Stream.concat(model.classes().stream(), labels.stream())
                .distinct()
                .toList();
        List<Figure.Series> curves = new ArrayList<>();
        for (int group = 0; group < names.size(); group++) {
            for (int index = 0; index < series.size(); index++) {
                if (labels.get(index).equals(names.get(group))) {
                    double[] values = series.get(index).column(channel);
                    double[] places = new double[values.length];
                    Arrays.setAll(places, step -> 0.5 + (step + 0.5) * PooledStates.PARTS / values.length);
                    String name = labels.indexOf(names.get(group)) == index ? names.get(group) : "";
                    curves.add(new Figure.Series(name, Figure.Style.THIN, group, places, values));
                }
            }
        }
        return new Figure.Plot(
                sample.length < rows.features().rows() ? sample.length + " of the given series" : "The given series",
                "eighth of the series",
                model.features().channels() == 1 ? "value" : "channel " + (channel + 1),
                curves);
    }

    /** Returns the weight of some views, to a tenth of a per cent. */
    private static double percent(SeriesClassifier model, List<View> views, Predicate<View> chosen) {
        double total = Arrays.stream(model.viewWeights()).sum();
        double own = IntStream.range(0, views.size())
                .filter(index -> chosen.test(views.get(index)))
                .mapToDouble(index -> model.viewWeights()[index])
                .sum();
        return total > 0 ? Math.round(1000 * own / total) / 10.0 : 0;
    }
}
