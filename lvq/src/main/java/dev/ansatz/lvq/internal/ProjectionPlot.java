package dev.ansatz.lvq.internal;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.toolkit.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Draws the prototypes in the plane of two leading directions, with the outline of each class or the user's rows. */
final class ProjectionPlot {
    private static final int MOST_DOTS = 2000;

    private final PrototypeModel model;
    private final DataSummary dataSummary;
    private final FeatureSpace space;
    private final List<String> names;

    ProjectionPlot(PrototypeModel model, DataSummary dataSummary, FeatureSpace space) {
        this.model = model;
        this.dataSummary = dataSummary;
        this.space = space;
        this.names = model.featureNames();
    }

    Figure draw(Optional<PlottedRows> rows) {
        List<Figure.Series> series = new ArrayList<>(rows.map(this::dots).orElseGet(this::outlines));
        series.addAll(byClass(Figure.Style.MARKS, dataSummary.place(model.prototypes()), model.prototypeLabels()));
        String title = rows.map(given ->
                        given.labels().isEmpty() ? "Rows by predicted class, and prototypes" : "Rows and prototypes")
                .orElse("Prototypes, and each class to 2 sd");
        if (showsFeatures()) {
            return new Figure.Plot(title, axisName(0), names.size() > 1 ? axisName(1) : "class number", series);
        }
        String direction = model.relevances().isPresent() ? " relevant direction" : " principal direction";
        return new Figure.Plot(title, "first" + direction, "second" + direction, series);
    }

    private String axisName(int axis) {
        return names.get(featureOf(axis));
    }

    /** Returns the feature along an axis, where the axes are features. */
    private int featureOf(int axis) {
        return dataSummary.directions().view().largestIn(axis);
    }

    /** Tells whether each axis is one feature, and not a combination. */
    private boolean showsFeatures() {
        return names.size() <= 2 || model.learned().metric() instanceof Metric.Diagonal;
    }

    private List<Figure.Series> outlines() {
        return IntStream.range(0, model.classes().size())
                .mapToObj(c -> series("", Figure.Style.LINE, c, dataSummary.outline(c)))
                .toList();
    }

    private List<Figure.Series> dots(PlottedRows rows) {
        int[] shown = Seeds.sample(rows.features().rows(), MOST_DOTS, Seeds.stream(0, 0));
        Matrix features = rows.features().selectRows(shown);
        List<String> labels = rows.labels().isEmpty()
                ? model.predict(features)
                : Arrays.stream(shown).mapToObj(rows.labels()::get).toList();
        return byClass(Figure.Style.DOTS, dataSummary.place(features), labels);
    }

    /** Returns a series of points for each class. Only those of the prototypes are named in the legend. */
    private List<Figure.Series> byClass(Figure.Style style, Matrix points, List<String> labels) {
        List<Figure.Series> series = new ArrayList<>();
        for (String label : model.classes()) {
            int[] members = IntStream.range(0, labels.size())
                    .filter(i -> labels.get(i).equals(label))
                    .toArray();
            if (members.length > 0) {
                String name = style == Figure.Style.MARKS ? label : "";
                series.add(series(name, style, model.classes().indexOf(label), points.selectRows(members)));
            }
        }
        return series;
    }

    private Figure.Series series(String name, Figure.Style style, int label, Matrix points) {
        double[] y = points.columns() == 2
                ? coordinates(points, 1)
                : DoubleStream.generate(() -> label + 1).limit(points.rows()).toArray();
        return new Figure.Series(name, style, label, coordinates(points, 0), y);
    }

    /** Returns the points' coordinates on one axis, in the file's units if it is a feature. */
    private double[] coordinates(Matrix points, int axis) {
        int feature = featureOf(axis);
        return Arrays.stream(points.column(axis))
                .map(value ->
                        showsFeatures() ? space.toOriginal(feature, dataSummary.mean()[feature] + value) : value)
                .toArray();
    }
}
